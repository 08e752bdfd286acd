package org.videau.app.tables.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.journey.Crowd;
import org.videau.app.security.Actor;
import org.videau.rules.tournament.Format;

@ViewTest
class WallViewTest {
    @Autowired
    private Club club;

    @Test
    void itInvitesPlayersThenCallsThemAndATapTurnsTheSlide(Visit wall) {
        long id = club.tonight(Format.KNOCKOUT, Crowd.names(4)).id();
        wall.as(Actor.VISITOR).open("tournaments/" + id).follow(tr("wall.title"));
        assertThat(wall.all(".invitation svg")).hasSize(1);

        club.tournaments().draw(ORGANISER, id);
        wall.sees("Zoé Roux Table", "1 / 2").tap(".wall").sees("2 / 2");

        assertThat(wall.all(".slide .match")).hasSize(3);
    }

    @Test
    void itCallsEveryEventInTheRoomWithOpponents(Visit wall) {
        long id = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy").id();
        club.drawnTonight(Format.KNOCKOUT, "Cy Fox\nDi Poe");
        for (String route : List.of("wall", "wall/" + id)) {
            wall.as(Actor.VISITOR)
                    .open(route)
                    .sees("Ann Lee Table 1 Bob Roy")
                    .tap(".wall")
                    .sees("Di Poe Table 2 Cy Fox");
        }
    }

    @Test
    void anEventOfAnotherDayHasTheWallToItself(Visit wall) {
        club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        wall.as(Actor.VISITOR)
                .open("wall/" + club.knockout(2).id())
                .sees("1 / 2")
                .tap(".wall")
                .doesNotSee("Ann Lee");
    }

    @Test
    void itWaitsForTheEveningAndEndsOnItsPodium(Visit wall) {
        wall.as(Actor.VISITOR).open("wall").sees(tr("wall.nothing"));
        club.playOut(club.drawnTonight(Format.KNOCKOUT, Crowd.names(2)));
        assertThat(wall.all(".slide .champion")).hasSize(1);
    }

    @Test
    void itStaysOnItsSlideWhenMoreAreAdded(Visit wall) {
        club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        wall.as(Actor.VISITOR).open("wall").tap(".wall").tap(".wall").sees("1 / 2");
        club.drawnTonight(Format.KNOCKOUT, "Cy Fox\nDi Poe");
        wall.sees("1 / 4");
    }
}
