package org.videau.app.platform.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;

@ViewTest
class MainLayoutTest {
    @Autowired
    private Club club;

    @Test
    void theMenuOffersEachRoleWhatItMayOpenWithTheStaffsToolsApart(Visit visit) {
        assertThat(visit.as(Actor.VISITOR).all(".side-bar nav a").eachText())
                .containsExactly("Me", "Home", "Tournaments", "Ranking", "Players", "Play");
        assertThat(visit.all(".bottom a").eachText()).containsExactly("Home", "Tournaments", "Ranking", "Play");
        assertThat(visit.as(Club.SCOREKEEPER).all(".staff a").eachText())
                .containsExactly("Desk", tr("desk.attendance"), "Lab");
        assertThat(visit.as(ORGANISER).all(".staff a").eachText())
                .containsExactly("Desk", tr("desk.attendance"), "Lab", "Club");
        assertThat(visit.all(".bottom a").eachText()).containsExactly("Home", "Tournaments", "Ranking", "Desk");
    }

    private static List<String> menu(Visit visit) {
        return visit.all(".side-bar nav a").eachText();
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

    @Test
    void theMenuMarksTheCurrentSection(Visit desk) {
        String current = ".side-bar [aria-current=page]";

        assertThat(desk.as(ORGANISER)
                        .open("tournaments/" + club.knockout(2).id())
                        .all(current)
                        .eachText())
                .containsExactly("Tournaments");
        assertThat(desk.open("club/backups").all(current).eachText()).containsExactly("Club");
        assertThat(desk.open("desk/attendance").all(current).eachText()).containsExactly(tr("desk.attendance"));
        assertThat(desk.open("players").all(current).eachText()).containsExactly("Players");
    }
}
