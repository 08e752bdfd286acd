package org.videau.app.record.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.fasterxml.jackson.databind.JsonNode;
import com.vaadin.flow.component.textfield.TextArea;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.Script;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.league.LeagueSeason;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.StartingPoint;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class SeasonPointsTest {
    private static final String TOTALS = "tbody summary";

    @Autowired
    private Club club;

    @Autowired
    private SeasonService seasons;

    /** Of four, the winner has two wins and the finalist one. The third wins the consolation, in one match. */
    @ParameterizedTest
    @CsvSource({
        "WINS_BY_FLIGHT, 3 1 0.8 0",
        "SHARE_OF_THE_FIELD, 0.8 0.52 0.4 0.2",
        "MATCH_LENGTH, 10 5 5 0",
        "MASTER_POINTS, 1 0.5 0.25 0"
    })
    void eachStartingPointIsSavedAndComesBackUnchanged(StartingPoint start, String totals, Visit desk) {
        four();
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .choose(tr("season.start"), tr("season.start." + start))
                .press("Save");
        assertThat(desk.all(TOTALS).text()).isEqualTo(totals);

        desk.press("Edit").press("Save");
        assertThat(seasons.all().get(0).scoring()).isEqualTo(start.scoring());
    }

    @Test
    void aFrenchSecretaryPastesATableAndTheExampleFollows(Visit desk) throws IOException {
        four();
        desk.as(ORGANISER, Locale.FRENCH)
                .open("seasons")
                .press("Nouvelle saison")
                .sees("Le vainqueur gagne 15")
                .doesNotSee("Table des places");
        desk.tick("Les places dépendent")
                .type("Table des places", "4-7\tprincipal\t1,75\t0,88\n8+\tprincipal\t3,5")
                .type("Victoire en consolante", "0,8")
                .sees("Le vainqueur gagne 8,5");
        desk.press("Enregistrer");

        assertThat(desk.all(TOTALS).eachText()).containsExactly("4,75", "2,88", "1,8", "1");
        assertThat(desk.all(".breakdown").get(2).text())
                .contains("Tonight", "Victoires (Consolante)", "0,8", "Participation");
        assertThat(desk.download("CSV").text()).contains(";4,75;1;4,75");
    }

    @Test
    void badPointsAreRefusedWithTheirPlaceAndStayAsTyped(Visit desk) {
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type(tr("season.perWin"), "one")
                .press("Save");
        assertThat(desk.all(".error").text()).startsWith("“Points for a win”: “one” is not a number");

        desk.type(tr("season.perWin"), "1")
                .tick(tr("season.byTable"))
                .type(tr("season.table"), "8-15 main 3\n8-15 <b>gold</b> 2")
                .press("Save");
        assertThat(desk.all(".error").text()).startsWith("Line 2 of the table");
        assertThat(desk.field(tr("season.table"), TextArea.class).getValue()).endsWith("<b>gold</b> 2");
        assertThat(seasons.all()).isEmpty();
    }

    @Test
    void anEventThatTheTableDoesNotCoverIsNamed(Visit desk) {
        StoredTournament event = four();
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .tick(tr("season.byTable"))
                .type(tr("season.table"), "8+ main 3")
                .press("Save");
        desk.sees(tr("season.noRow", "Tonight", Texts.shortDate(event.details().date())));
    }

    @Test
    void aWeightScalesItsEventThroughACorrectionAndGoesWithACopy(Visit desk) {
        StoredTournament event = club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));
        desk.as(ORGANISER).open("seasons").press("New season").press("Save");
        desk.open("tournaments/" + event.id())
                .press("Counts for")
                .type("Weight", "-1")
                .press("Save")
                .sees("“Weight”: “-1”");
        desk.type("Weight", "0,25").press("Save").open("seasons").sees("× 0.25", "Weight: 12 × 0.25 = 3");
        assertThat(desk.all(TOTALS).eachText()).containsExactly("3", "2");

        int loser = event.tournament().pairing(1).loser().occupant().orElseThrow();
        club.results().record(ORGANISER, event.ref(1), Outcome.win(loser));
        assertThat(desk.all("tbody tr").get(0).text()).startsWith("1 " + event.nameOf(loser) + " 3 ");

        EventId copy = club.tournaments()
                .copy(ORGANISER, event.id(), "Again", club.today())
                .id();
        assertThat(seasons.weight(copy)).hasToString("0.25");
        club.tournaments().delete(ORGANISER, copy);
        assertThat(seasons.weight(copy)).isEqualTo(BigDecimal.ONE);
    }

    @Test
    void aDivisionKeepsItsWeightInTheNextEdition(Visit desk, @Autowired Leagues setUp) {
        LeagueSeason first = setUp.started(0);
        desk.as(ORGANISER).open("seasons").press("New season").press("Save");
        desk.open("tournaments/" + first.divisions().get(1).tournament())
                .press("Counts for")
                .type("Weight", "0.5")
                .press("Save");
        setUp.seasons().close(ORGANISER, first.id(), false);

        LeagueSeason next = setUp.seasons()
                .next(
                        ORGANISER,
                        first.id(),
                        "Next",
                        first.lastDay().plusDays(1),
                        first.lastDay().plusMonths(3),
                        Set.of());
        assertThat(next.divisions())
                .extracting(division -> seasons.weight(division.tournament()).toString())
                .containsExactly("1", "0.5");
    }

    @Test
    void theApiGivesWholeNumbersWholeAndEachPointsSource(Visit desk, @Autowired Script script) {
        four();
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type(tr("season.places"), "100.0")
                .type(tr("season.perEvent"), "")
                .type(tr("season.perWin"), "5")
                .type(tr("season.winIn.CONSOLATION"), "0.80")
                .press("Save");
        JsonNode season =
                script.getAsVisitor("/seasons/" + seasons.all().get(0).id()).json();

        assertThat(season.get("standings"))
                .extracting(line -> line.get("points").toString())
                .containsExactly("110", "5", "0.8", "0");
        assertThat(season.at("/scoring/forMatches/perWinIn")).hasToString("{\"CONSOLATION\":0.8}");
        assertThat(season.at("/events/0/weight")).hasToString("1");
        assertThat(season.at("/standings/0/breakdown/0/items"))
                .extracting(item -> item.get("kind").asText() + " " + item.get("count") + " " + item.get("points"))
                .containsExactly("PLACE 1 100", "WINS 2 10");
    }

    private StoredTournament four() {
        return club.playOut(club.drawnTonight(Format.CONSOLATION, "Ann Lee\nBob Roy\nCy Fox\nDi Poe"));
    }

    @Test
    void aMergedPlayerHasOneLineWithTheEventsOfBoth(Visit desk, @Autowired PrivacyService privacy) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Annie Li\nBob Roy"));
        desk.as(ORGANISER).open("seasons").press("New season").press("Save");
        assertThat(desk.all(".breakdown")).hasSize(3);

        privacy.merge(
                ORGANISER, club.named("Annie Li").id(), club.named("Ann Lee").id());
        desk.open("seasons");
        assertThat(desk.all(".breakdown"))
                .extracting(line -> line.select("li").size())
                .containsExactly(2, 2);
    }
}
