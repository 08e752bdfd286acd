package org.videau.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.security.Actor;

@ViewTest
class MainLayoutTest {
    @Autowired
    private Club club;

    @Test
    void theMenuOffersEachRoleWhatItMayOpen(Visit visit) {
        assertThat(visit.as(Actor.VISITOR).all("nav").text()).isEqualTo("Tournaments Players Ranking Seasons Play Lab");
        assertThat(visit.as(Club.SCOREKEEPER).all("nav").text())
                .isEqualTo("Tournaments Desk Players Ranking Seasons Play Lab");
        assertThat(visit.as(ORGANISER).all("nav").text())
                .isEqualTo("Tournaments Desk Players Ranking Seasons Play Lab Club");
    }

    @Test
    void theMenuMarksTheCurrentSection(Visit desk) {
        String current = "nav [aria-current=page]";

        assertThat(desk.as(ORGANISER)
                        .open("tournaments/" + club.knockout(2).id())
                        .all(current)
                        .eachText())
                .containsExactly("Tournaments");
        assertThat(desk.open("club/backups").all(current).eachText()).containsExactly("Club");
        assertThat(desk.open("players").all(current).eachText()).containsExactly("Players");
    }
}
