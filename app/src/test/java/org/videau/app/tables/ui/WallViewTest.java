package org.videau.app.tables.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.ui.kit.Texts.tr;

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
}
