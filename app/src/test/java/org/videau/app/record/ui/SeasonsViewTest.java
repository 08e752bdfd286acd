package org.videau.app.record.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Scoring;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.director.Outcome;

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
                .type(tr("season.perWin"), "3")
                .press("Save");
        assertThat(desk.all("tbody td:nth-child(3)").eachText()).containsExactly("24", "6");
        assertThat(desk.all("vaadin-select")).as("it is still the only season").isEmpty();
    }

    @Test
    void aBadFieldOrABackwardsSeasonIsRefusedWithItsCause(Visit desk) {
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type(tr("season.best"), 1001)
                .press("Save");
        assertThat(desk.all(".error").text()).isEqualTo(tr("problem.range", tr("season.best"), 0, 1000));

        desk.type(tr("season.best"), 1)
                .type(tr("season.lastDay"), LocalDate.of(2001, 1, 1))
                .press("Save");
        assertThat(desk.all(".error").text()).isEqualTo(tr("season.backwards"));
    }

    @Test
    void aPlayerWhoPlayedNoMatchEarnsNothing(Visit desk) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy\nCy Fox\nDi Poe");
        List<Integer> first = event.tournament().pairing(1).entries();
        club.playOut(club.results().record(ORGANISER, event.ref(1), Outcome.walkover(first.get(0))));

        desk.as(ORGANISER).open("seasons").press("New season").press("Save");

        assertThat(desk.all("tbody a").eachText()).hasSize(3).doesNotContain(event.nameOf(first.get(1)));
    }

    @Test
    void deletingASeasonAsksFirstAndNamesIt(Visit desk, @Autowired SeasonService seasons) {
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type("Name", "Winter")
                .press("Save");

        desk.press("Edit").press("Delete").sees(tr("season.deleteHelp", "Winter"));
        assertThat(seasons.all()).hasSize(1);

        desk.press("Delete");
        assertThat(seasons.all()).isEmpty();
    }

    @Test
    void aFormLeftOpenDoesNotOverwriteANewerSeason(Visit desk, @Autowired SeasonService seasons) {
        desk.as(ORGANISER).open("seasons").press("New season").press("Save").press("Edit");
        Season shown = seasons.all().get(0);
        seasons.replace(
                ORGANISER, shown, new Season(shown.id(), "Newer", shown.firstDay(), shown.lastDay(), shown.scoring()));

        desk.type("Name", "Older").press("Save").sees(tr("problem.changedMeanwhile"));

        assertThat(seasons.all()).extracting(Season::name).containsExactly("Newer");
    }

    @Test
    void pointsStandUnderTheirEventAndThoseThatDoNotCountAreStruckOut(Visit desk) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nCy Fox"));
        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type(tr("season.best"), 1)
                .press("Save");
        assertThat(desk.all("thead a").eachText()).containsExactly("Tonight", "Tonight");
        assertThat(desk.all("tr:contains(Ann Lee) s:matches(\\d)")).hasSize(1);
        assertThat(desk.all("tr:contains(Bob Roy) td:gt(3)"))
                .extracting(Element::hasText)
                .containsExactly(false, true);
    }

    @Test
    void aResultThatChangesNoPointsLeavesThePageAlone(Visit desk) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));
        desk.as(ORGANISER).open("seasons").press("New season").press("Save").sees("Ann Lee");
        List<Component> before = UI.getCurrent().getCurrentView().getChildren().toList();
        club.win(club.drawnTonight(Format.KNOCKOUT, Crowd.names(4)), 1);
        desk.sees("Ann Lee");
        assertThat(UI.getCurrent().getCurrentView().getChildren()).containsExactlyElementsOf(before);
    }

    @Test
    void anEventCountsForTheSeasonsThatItsOrganiserSays(
            Visit desk, @Autowired SeasonService seasons, @Autowired Club club) throws IOException {
        LocalDate today = TestClock.TODAY;
        seasons.save(
                ORGANISER,
                new Season(SeasonId.NONE, "Last year", today.minusYears(2), today.minusYears(1), Scoring.USUAL));
        seasons.save(
                ORGANISER,
                new Season(SeasonId.NONE, "This year", today.minusMonths(1), today.plusMonths(1), Scoring.USUAL));
        EventId event = club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"))
                .id();

        desk.as(ORGANISER)
                .open("tournaments/" + event)
                .press("Counts for")
                .tick("This year")
                .tick("Last year")
                .press("Save");

        desk.open("seasons")
                .sees(tr("season.noEvents"))
                .choose(tr("season.choose"), "Last year")
                .sees("Ann Lee");
        assertThat(desk.download("CSV").text()).contains("Tonight (" + today + ")", ",12,1,12");
    }

    @Test
    void anEventForTeamsCountsOnlyIfTheOrganiserSaysSo(Visit desk, @Autowired Leagues setUp) {
        EventId id = setUp.teams(Format.KNOCKOUT, new Teams(1, false), "Red Ann", "Blue Gus")
                .id();
        setUp.beat(id, "Gus", "Ann");

        desk.as(ORGANISER)
                .open("seasons")
                .press("New season")
                .type("Name", "Winter")
                .press("Save")
                .doesNotSee("Gus");
        desk.open("tournaments/" + id).press("Counts for").tick("Winter").press("Save");
        desk.open("seasons").sees("Gus");
    }
}
