package org.videau.app.desk.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.journey.Crowd;
import org.videau.app.platform.security.Actor;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Teams;

@ViewTest
class WallPageTest {
    @Autowired
    private Club club;

    @Test
    void itInvitesPlayersThenCallsThemAndATapTurnsTheSlide(Visit wall) {
        EventId id = club.tonight(Format.KNOCKOUT, Crowd.names(4)).id();
        wall.as(Actor.VISITOR).open("tournaments/" + id).follow(tr("wall.title"));
        assertThat(wall.all(".invitation svg")).hasSize(1);

        club.tournaments().draw(ORGANISER, id);
        wall.sees("Zoé Roux Table", "1 / 2").tap(".wall").sees("2 / 2");

        assertThat(wall.all(".slide .match")).hasSize(3);
    }

    @Test
    void itCallsEveryEventInTheRoomWithOpponents(Visit wall) {
        EventId id = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy").id();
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

    @Test
    void finishedEventsShareOneSlideWhileOthersPlay(Visit wall) {
        IntStream.range(0, 3).forEach(event -> club.playOut(club.drawnTonight(Format.CONSOLATION, Crowd.names(4))));
        club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");

        wall.as(Actor.VISITOR)
                .open("wall")
                .sees("1 / 3")
                .tap(".wall")
                .tap(".wall")
                .sees("Winners");

        assertThat(wall.all(".slide tr")).hasSize(3);
    }

    @Test
    void whoPlaysWhereComesBackBetweenTheBrackets(Visit wall) {
        club.drawnTonight(Format.KNOCKOUT, Crowd.names(128));
        wall.as(Actor.VISITOR).open("wall");

        String slides = Stream.generate(() -> wall.tap(".wall").all(".calls").isEmpty() ? "-" : "C")
                .limit(20)
                .collect(joining());

        assertThat(slides).contains("-").doesNotContain("-".repeat(7));
    }

    @Test
    void someoneAtATableInAnotherEventIsNotWaiting(Visit wall) {
        club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        EventId side = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nCy Fox").id();

        wall.as(Actor.VISITOR).open("wall/" + side).sees("Ann Lee Busy at table 1", "Cy Fox Waiting");
    }

    @Test
    void teamsHaveTheirOwnSlideWithTheScore(Visit wall, @Autowired Leagues setUp) {
        EventId id = setUp.teams(Format.KNOCKOUT, new Teams(3, false), "Red Ann Bob Cleo", "Blue Dan Eve Fay")
                .id();
        setUp.beat(id, "Ann", "Dan");

        assertThat(wall.as(Actor.VISITOR)
                        .open("wall")
                        .all(".slide td:first-child")
                        .eachText())
                .containsExactly("Bob", "Cleo", "Eve", "Fay");
        assertThat(wall.tap(".wall").all(".slide tr").text()).isIn("Red 1–0 Blue Under way", "Blue 0–1 Red Under way");
    }
}
