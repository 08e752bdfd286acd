package org.videau.app.event.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Script;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.SavedFormatService;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ClubService;
import org.videau.rules.game.Opening;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.terms.TermsWriter;

@ViewTest
class FormatEditorTest {
    private static final String PLAYERS = "Expected players";

    @Autowired
    private Club club;

    @Autowired
    private ClubService settings;

    @Autowired
    private SavedFormatService formats;

    @Autowired
    private Script script;

    private static Visit newTournament(Visit visit, String format) {
        return visit.as(ORGANISER).open("tournaments").press("New tournament").choose("Format", format);
    }

    private static Visit carnac(Visit visit) {
        return newTournament(visit, Format.SWISS_KNOCKOUT.label().toString())
                .choose("Who goes through", "All with enough wins")
                .choose("The others", "Play a second bracket")
                .tick("Pair each round")
                .tap(".stage[data-action=MAIN]")
                .type("Name of this flight", "Or")
                .tap(".stage[data-action=CONSOLATION]")
                .type("Name of this flight", "<b>Argent");
    }

    private StoredTournament created() {
        return club.tournaments().get(club.tournaments().all().get(0).id());
    }

    private Map<String, Object> termsCreated(Visit visit) {
        visit.press("Create");
        return TermsWriter.of(created().tournament().settings());
    }

    @Test
    void midlandsKeepsItsSixRounds(Visit visit) {
        newTournament(visit, Format.SWISS_KNOCKOUT.label().toString())
                .type(PLAYERS, 64)
                .type("Rounds", 4)
                .type("Qualifiers", 16)
                .choose("The others", "Play a second bracket")
                .choose("Bracket after the cut", Format.LAST_CHANCE.label().toString())
                .choose("From the main, the consolation takes", "Nobody")
                .sees("48 players · 6 rounds", "5 matches guaranteed");

        assertThat(termsCreated(visit)).containsEntry("intake", "none").containsEntry("bracket", "last-chance");
    }

    @Test
    void carnacsBracketsGoByTheirNamesToTheEnd(Visit visit) {
        carnac(visit)
                .type(PLAYERS, 32)
                .sees("all with 3 wins (16)", "4 matches guaranteed")
                .press("Create");
        EventId id = created().id();
        club.enter(id, "Ann", "Bob", "Cleo", "Dan", "Eve", "Fay", "Gus", "Hal");
        StoredTournament drawn = club.tournaments().draw(ORGANISER, id);
        visit.open("tournaments/" + id).tab("Standings").sees("Wins that qualify: 3. Losses that end the Swiss: 3.");
        club.playOut(drawn);

        visit.open("tournaments/" + id).sees("<b>Argent: winner").tab("Bracket");
        assertThat(visit.all(".flight h2").eachText()).containsExactly("Or", "<b>Argent");
        assertThat(visit.all(".round strong").eachText())
                .containsExactly("Semi-finals", "Final", "Semi-finals", "Final");
        assertThat(script.get("/tournaments/" + id).json().findValuesAsText("flightName"))
                .containsOnly("Or", "<b>Argent");
    }

    @Test
    void nordicMergesInTheQuarterFinals(Visit visit) {
        newTournament(visit, Format.MERGING.label().toString())
                .type(PLAYERS, 32)
                .sees("Finals", "8 players · 3 rounds", "its survivors (4)")
                .press("Create");
        club.enter(created().id(), "Ann", "Bob", "Cleo", "Dan", "Eve", "Fay", "Gus", "Hal", "Ian");
        club.tournaments().draw(ORGANISER, created().id());

        visit.open("tournaments/" + created().id()).tab("Bracket");
        assertThat(visit.all(".round strong").eachText()).containsOnlyOnce("Quarter-finals", "Semi-finals", "Final");
    }

    @Test
    void milwaukeeGuaranteesTwoMatchesWhereRoundOneDoesNot(Visit visit) {
        newTournament(visit, Format.CONSOLATION.label().toString())
                .type(PLAYERS, 10)
                .choose("From the main, the consolation takes", "Losers of round 1")
                .sees("1 match guaranteed")
                .choose("From the main, the consolation takes", "Those who lose their first match")
                .sees("2 matches guaranteed")
                .press("Create");
        club.enter(created().id(), "Ann", "Bob", "Cleo", "Dan", "Eve", "Fay");
        club.tournaments().draw(ORGANISER, created().id());

        visit.open("tournaments/" + created().id()).tab("Bracket").sees(", if beaten");
    }

    @Test
    void cincinnatiCountsBackFromTheFinal(Visit visit) {
        newTournament(visit, Format.KNOCKOUT.label().toString())
                .tap(".stage")
                .type("Lengths back from the final", "9, 7")
                .sees("to 5, 5, 7, 9", "Plan on 4 h 46");

        assertThat(termsCreated(visit)).containsEntry("main.fromFinal", List.of(9, 7));
    }

    @Test
    void aFormatThatTheFieldCannotPlaySaysWhyAndCanStillBeChanged(Visit visit) {
        newTournament(visit, Format.SWISS.label().toString())
                .type("Rounds", 9)
                .type(PLAYERS, 4)
                .sees("9 rounds")
                .doesNotSee("guaranteed")
                .tap(".stage")
                .type("Length of its matches", 3)
                .type("Rounds", 3)
                .sees("4 players · 3 rounds · to 3");
    }

    @Test
    void savingTheSettingsOfADrawnEventAsTheyAreChangesNothing(Visit visit) {
        carnac(visit).press("Create");
        club.enter(created().id(), "Ann", "Bob", "Cleo", "Dan");
        StoredTournament drawn = club.tournaments().draw(ORGANISER, created().id());

        visit.open("tournaments/" + drawn.id()).press("Settings").press("Save");

        assertThat(visit.all("vaadin-dialog")).isEmpty();
        assertThat(created().version()).isEqualTo(drawn.version());
    }

    @Test
    void aSavedFormatIsOfferedDownloadedAndOpenedAgain(Visit visit) throws IOException {
        carnac(visit)
                .press("Keep or open a format")
                .type("Name of this format", "Carnac")
                .press("Save this format");
        Visit.File file = newTournament(visit, "Knockout")
                .press("Carnac")
                .sees("<b>Argent")
                .press("Keep or open a format")
                .download("Download");
        visit.press("Delete").press("Delete");
        assertThat(formats.all()).isEmpty();

        newTournament(visit, "Knockout")
                .press("Keep or open a format")
                .upload("{}".getBytes(UTF_8))
                .sees("no “format”")
                .upload(file.bytes());

        assertThat(file.name()).isEqualTo("carnac.json");
        assertThat(termsCreated(visit)).containsEntry("wins", 3).containsEntry("main.name", "Or");
    }

    @Test
    void theApiTakesAFileAsItStandsOrASavedFormatsName() {
        formats.save(ORGANISER, "Milwaukee", Settings.of(7, Stage.Consolation.of(Intake.FIRST_MATCH, false)));

        assertThat(script.send(
                                "POST",
                                "/tournaments",
                                script.getAsVisitor("/formats").json().get(0).toString())
                        .status())
                .isEqualTo(201);
        assertThat(TermsWriter.of(created().tournament().settings()))
                .containsEntry("intake", "first-match")
                .containsEntry("matchLength", 7);
        script.send("POST", "/tournaments", "{'name': 'May', 'format': 'milwaukee', 'main.fromFinal': [9]}");
        assertThat(TermsWriter.of(created().tournament().settings()))
                .containsEntry("intake", "first-match")
                .containsEntry("main.fromFinal", List.of(9));
        assertThat(script.send("POST", "/tournaments", "{'name': 'May', 'format': 'swiss', 'wins': 3}")
                        .detail())
                .contains("“wins”");
    }

    @Test
    void aSavedFormatCannotTakeTheNameOfAUsualOne() {
        assertRefused(
                () -> formats.save(ORGANISER, "Double élimination", Format.KNOCKOUT.settings(5)), "formats.builtIn");
    }

    @Test
    void anUnknownFieldIsABadRequest() {
        assertThat(script.send("POST", "/tournaments", "{'name': 'May', 'format': 'swiss', 'colour': 3}")
                        .status())
                .isEqualTo(400);
    }

    @Test
    void theClubSaysOnceHowItOpensGames(Visit visit) {
        assertThat(script.send("PUT", "/club", "{'opening': 'standard'}")
                        .json()
                        .path("opening")
                        .asText())
                .isEqualTo("standard");
        newTournament(visit, "Knockout").press("Club night").press("Create");
        assertThat(created().details().rules().opening()).isEqualTo(Opening.STANDARD);

        settings.setOpening(ORGANISER, Opening.FRESH);
        newTournament(visit, "Knockout").press("Weekend open").press("Create");
        assertThat(created().details().rules().opening()).isEqualTo(Opening.FRESH);
    }
}
