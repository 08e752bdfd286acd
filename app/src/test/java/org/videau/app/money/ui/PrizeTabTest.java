package org.videau.app.money.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.textfield.TextField;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Stage;

@ViewTest
class PrizeTabTest {
    @Autowired
    private Club club;

    @Autowired
    private PrizeService prizes;

    @Test
    void aFundIsSharedOutAndCanBeEdited(Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Fund", "100")
                .press("Create")
                .sees("50.00");

        desk.press("Edit").type("Fund", "130").press("Save").sees("65.00");

        assertThat(desk.all("tbody")).hasSize(1);
    }

    @Test
    void aRefusalNamesItsCauseAndKeepsWhatWasTyped(Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Name", "Side pool")
                .press("Create");
        assertThat(desk.all("vaadin-dialog .error").text()).isEqualTo(tr("prize.nothingIn"));
        desk.type("Fund", "ten").press("Create");
        assertThat(desk.field("Fund", TextField.class).isInvalid()).isTrue();

        desk.type("Fund", "10").type(tr("prize.shares"), "50 / 25").press("Create");
        assertThat(desk.all("vaadin-dialog .error").text()).contains("100");

        desk.type(tr("prize.shares"), "100").press("Create").sees("Side pool", "10.00");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fr | 250,50 | 25050",
                "fr | 250.50 | 25050",
                "en | 250,50 | 25050",
                "en | 250.5 | 25050",
                "fr | 1 250,50 | 125050",
                "en | 1,250.50 | 125050",
                "fr | 1.250,50 | 125050",
                "en | 0.29 | 29"
            })
    void anAmountIsReadWithEitherDecimalMark(Locale language, String typed, long cents, Visit desk) {
        EventId id = club.knockout(2).id();

        desk.as(ORGANISER, language)
                .open("tournaments/" + id)
                .tab(tr("prize.title"))
                .press(tr("prize.add"))
                .type(tr("prize.fund"), typed)
                .press(tr("action.create"));

        assertThat(prizes.pools(id).values()).extracting(PrizePool::cents).containsExactly(cents);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,250", "1.250", "12,5,0", "ten"})
    void anAmountThatCouldMeanTwoThingsIsRefused(String typed, Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Fund", typed)
                .press("Create")
                .sees(tr("problem.amount", typed));
    }

    @Test
    void aFormLeftOpenDoesNotOverwriteANewerFund(Visit desk) {
        openPrizes(desk, Locale.ENGLISH, "Prizes")
                .press("Add a fund")
                .type("Fund", "100")
                .press("Create")
                .press("Edit");
        EventId event = club.tournaments().all().get(0).id();
        prizes.pools(event)
                .forEach((id, shown) -> prizes.replace(ORGANISER, event, id, shown, Club.fund("Newer", 500, 100)));

        desk.press("Save").sees(tr("problem.changedMeanwhile"), "Newer");
    }

    @Test
    void feesMakeTheFundAndFlightsShareItInRoundSums(Visit desk) {
        EventId id = club.playOut(club.drawn(8, Stage.Consolation.of(Intake.USUAL, false)))
                .id();

        desk.as(ORGANISER, Locale.FRENCH)
                .open("tournaments/" + id)
                .tab(tr("prize.title"))
                .press(tr("prize.add"))
                .type(tr("prize.entryFee"), "21")
                .type(tr("prize.clubPercent"), 10)
                .type(tr("prize.shares"), "52,5 / 27,5")
                .type(tr("prize.sharesOf", Flight.CONSOLATION.label()), "20")
                .type(tr("prize.step"), "5")
                .press(tr("action.create"));

        desk.sees("151,20");
        assertThat(desk.all("tbody td:last-child").eachText()).containsExactly("81,20", "40,00", "30,00");
    }

    private Visit openPrizes(Visit desk, Locale language, String tab) {
        return desk.as(ORGANISER, language)
                .open("tournaments/" + club.playOut(club.knockout(4)).id())
                .tab(tab);
    }
}
