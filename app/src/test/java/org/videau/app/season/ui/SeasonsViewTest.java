package org.videau.app.season.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.ui.kit.Texts.tr;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.rules.tournament.Format;

@ViewTest
class SeasonsViewTest {
    @Autowired
    private Club club;

    @Test
    void aSeasonIsMadeAndEditedAndItsTableFollows(Visit desk) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));

        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type("Name", "Winter")
                .press("Save")
                .sees("Winter");
        assertThat(desk.all("tbody td:nth-child(3)").eachText()).containsExactly("12", "8");

        desk.press("Edit")
                .type(tr("season.places"), "20, 5")
                .type(tr("season.perWin"), 3)
                .press("Save");
        assertThat(desk.all("tbody td:nth-child(3)").eachText()).containsExactly("24", "6");
        assertThat(desk.all("vaadin-select")).as("it is still the only season").isEmpty();
    }

    @Test
    void aBadFieldOrABackwardsSeasonIsRefusedWithItsCause(Visit desk) {
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type(tr("season.perWin"), 1001)
                .press("Save");
        assertThat(desk.all(".error").text()).isEqualTo(tr("problem.range", tr("season.perWin"), 0, 1000));

        desk.type(tr("season.perWin"), 1)
                .type(tr("season.lastDay"), LocalDate.of(2001, 1, 1))
                .press("Save");
        assertThat(desk.all(".error").text()).isEqualTo(tr("season.backwards"));
    }
}
