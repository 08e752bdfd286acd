package org.videau.app.platform.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;

@ViewTest
class MenuTest {
    private static List<String> menu(Visit visit) {
        return visit.all(".side-bar nav a").eachText();
    }

    @Test
    void aNewClubOffersVisitorsOnlyWhatItHas(Visit visit) {
        assertThat(menu(visit.as(Actor.VISITOR)))
                .containsExactly("Me", "Home", "Tournaments", "Ranking", "Players", "Play");
        assertThat(menu(visit.as(ORGANISER))).contains("Seasons", "Lab").doesNotContain("Leagues", "Festivals");
    }

    @Test
    void aLeagueAndAFestivalTakeTheirPlaceAtOnce(Visit visit) {
        visit.as(ORGANISER)
                .open("tournaments")
                .follow("Leagues")
                .press("New league")
                .press("Create");
        assertThat(menu(visit)).contains("Leagues").doesNotContain("Festivals");
        visit.open("tournaments").follow("Festivals").press("New festival").enter("Name", "Spring");
        assertThat(menu(visit.as(Actor.VISITOR))).containsSubsequence("Tournaments", "Festivals", "Leagues", "Ranking");
        assertThat(visit.open("leagues").all(".side-bar [aria-current=page]").text())
                .isEqualTo("Leagues");
    }
}
