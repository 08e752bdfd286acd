package org.videau.app.prize.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.textfield.BigDecimalField;
import java.math.BigDecimal;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;

@ViewTest
class PrizeTabTest {
    @Autowired
    private Club club;

    @Test
    void aFundIsSharedOutAndCanBeEdited(Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Fund", new BigDecimal(100))
                .press("Create")
                .sees("50.00");

        desk.press("Edit").type("Fund", new BigDecimal(130)).press("Save").sees("65.00");

        assertThat(desk.all("tbody")).hasSize(1);
    }

    @Test
    void aRefusalNamesItsCauseAndKeepsWhatWasTyped(Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Name", "Side pool")
                .press("Create");
        assertThat(desk.all("vaadin-dialog .error").text()).isEqualTo(tr("prize.badFund", 1_000_000));
        assertThat(desk.field("Fund", BigDecimalField.class).isInvalid()).isTrue();

        desk.type("Fund", BigDecimal.TEN).type(tr("prize.shares"), "50 / 25").press("Create");
        assertThat(desk.all("vaadin-dialog .error").text()).contains("100");

        desk.type(tr("prize.shares"), "100").press("Create").sees("Side pool", "10.00");
    }

    @Test
    void centsAreTypedWithACommaInFrench(Visit desk) {
        openPrizes(desk, Locale.FRENCH, "Dotation").press("Ajouter une dotation");
        desk.field("Somme", BigDecimalField.class).getElement().setProperty("value", "250,50");

        desk.press("Créer").sees("250,50");
    }

    private Visit openPrizes(Visit desk, Locale language, String tab) {
        return desk.as(ORGANISER, language)
                .open("tournaments/" + club.playOut(club.knockout(4)).id())
                .tab(tab);
    }
}
