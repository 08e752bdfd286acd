package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Patience.await;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.platform.security.Actor;
import org.videau.app.play.Experiment;
import org.videau.app.play.LabService;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;

@ViewTest
class LabViewTest {
    @Autowired
    private Club club;

    @Test
    void aRunIsKeptForEveryoneInBothLanguages(Visit visit) {
        visit.as(ORGANISER)
                .follow("Lab")
                .press("Test dice")
                .type("Rolls", 20_000)
                .type("Seed", 7)
                .press("Run")
                .soonSees("Nothing suggests");

        visit.as(Actor.VISITOR, Locale.FRENCH).open("lab").sees("Graine 7.");
        assertThat(visit.all(".list-row").text()).contains("Les dés sont-ils équitables");
        assertThat(visit.all(".cards vaadin-button")).isEmpty();
    }

    @Test
    void aTournamentGoesOnWhileTheLabIsBusyAndTheRunCanBeStopped(Visit desk, @Autowired LabService lab) {
        desk.as(ORGANISER)
                .open("lab")
                .press("Play games")
                .type("Games under each opening", 90_000_000)
                .press("Run")
                .sees("Running");

        assertThat(club.playOut(club.knockout(4)).status()).isEqualTo(StoredTournament.Status.FINISHED);

        await().until(() -> lab.jobs().get(0).shareDone() > 0);
        desk.press("Stop").soonSees("stopped early");
    }

    @Test
    void adviceIsAdoptedAndChancesAreShown(Visit visit) {
        String route =
                "tournaments/" + club.tonight(Format.KNOCKOUT, Crowd.names(12)).id();

        visit.as(ORGANISER)
                .open(route)
                .press("Which format?")
                .type("Tournaments in each format", 300)
                .press("Compare")
                .soonSees("Adopt");
        visit.tap("tr:contains(Double elimination) button")
                .sees("now Double elimination")
                .press("Make the draw");

        visit.as(Actor.VISITOR, Locale.FRENCH).open(route).tab("Chances").soonSees("simulées");
        assertThat(visit.all(".report-body tr")).hasSize(12);
    }

    @Test
    void rollsAreTypedAndTheirReportOpensInAFrenchSpreadsheet(Visit visit) throws IOException {
        visit.as(ORGANISER, Locale.FRENCH)
                .open("lab")
                .press("Tester des dés")
                .type(tr("lab.typedRolls"), "66 55 44 33 22 11 ".repeat(4))
                .press("Lancer")
                .soonSees("Simulations passées");

        assertThat(visit.download("CSV").text()).startsWith("\uFEFFGraine;").containsPattern(";0,\\d");
    }

    @Test
    void severalTranscriptsAreAuditedAndTheirPlayersAreNamedToNobodyElse(Visit visit) {
        String match = " 5 point match\n Game 1\n %s : 0                     %s : 0\n";
        String turn = "  1) %s: 3/1                         %s: 3/1\n";

        visit.as(ORGANISER)
                .open("lab")
                .press("Test dice")
                .upload("Played at home".getBytes(UTF_8))
                .soonSees("holds no roll")
                .press("Run")
                .sees("None of these files")
                .upload((match.formatted("<i>Ann", "Bob")
                                + turn.formatted(66, 21).repeat(15))
                        .getBytes(UTF_8))
                .upload((match.formatted("Bob", "<i>Ann")
                                + turn.formatted(21, 66).repeat(15))
                        .getBytes(UTF_8))
                .soonSees("Files read: 2, with 58 rolls. Left out: 1.")
                .press("Run")
                .soonSees("They favoured <i>Ann")
                .sees("does not keep it");

        assertThat(visit.as(Actor.VISITOR).open("lab").all(".lab").text()).doesNotContain("<i>Ann");
    }

    @Test
    void pastComparisonsAreToldApartByTheirSettings(Visit desk) {
        desk.as(ORGANISER)
                .open("lab")
                .press("Compare formats")
                .type(tr("setup.length"), 3)
                .type("Tournaments in each format", 20)
                .press("Run")
                .soonSees(tr("lab.past"));
        assertThat(desk.all(".list-row .hint").text()).contains("16 players", "matches to 3", "Seed");
    }

    @Test
    void matchesArePlayedBetweenTwoErrorRatesAndTheEnginePlaysGames(Visit visit) {
        visit.as(ORGANISER)
                .open("lab")
                .press("Play matches")
                .type("Matches for each length and option", 1)
                .type("The other’s", 20)
                .press("Run")
                .soonSees("between error rates of 5 and 20");
        visit.press("Play games")
                .type("Games under each opening", 3)
                .choose("White", "the engine, without look-ahead")
                .press("Run")
                .soonSees("6 cubeless games; White: the engine, without look-ahead");
        assertRefused(() -> Experiment.matches(1, 10, 5, 40), "lab.errorRateRange");
    }

    @Test
    void adoptingAFormatKeepsWhatWasChangedSinceTheComparison(Visit desk) {
        StoredTournament event = club.tonight(Format.KNOCKOUT, Crowd.names(4));
        desk.as(ORGANISER)
                .open("tournaments/" + event.id())
                .press("Which format?")
                .type("Tournaments in each format", 1)
                .press("Compare")
                .soonSees("Adopt");
        TablePoints points = new TablePoints(3, 0, 1, 0, false);
        club.tournaments()
                .update(
                        ORGANISER,
                        event,
                        event.details(),
                        event.tournament().settings().with(Lengths.all(9)).with(points));

        desk.tap("tr:contains(Swiss) button");

        Settings adopted = club.tournaments().get(event.id()).tournament().settings();
        assertThat(List.of(Format.of(adopted), adopted.lengths().usual(), adopted.points()))
                .containsExactly(Format.SWISS, 9, points);
    }

    @Test
    void adviceFromOneRunShowsHowLittleItKnows(Visit desk) {
        desk.as(ORGANISER)
                .open("tournaments/"
                        + club.tonight(Format.KNOCKOUT, Crowd.names(4)).id())
                .press("Which format?")
                .type("Tournaments in each format", 1)
                .type("Hours", 100)
                .press("Compare")
                .soonSees("Adopt");

        assertThat(desk.all("tr:contains(Adopt) td:nth-child(2)").eachText()).containsOnly("100.0% (20.7% to 100.0%)");
    }
}
