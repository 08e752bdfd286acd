package org.videau.app.site.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.util.ReflectionTestUtils;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventDetails;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.league.LeagueSeason;
import org.videau.app.people.ClubProfile;
import org.videau.app.people.ClubService;
import org.videau.app.platform.security.Actor;
import org.videau.app.record.RankingService;
import org.videau.rules.tournament.Format;

@ViewTest
class HomeViewTest {
    @Autowired
    private Club club;

    @Test
    void aNewClubSeesItsFirstThreeStepsAndWhichAreDone(Visit desk, @Autowired ClubService identity) {
        assertThat(desk.as(ORGANISER).all(".list-row strong").eachText())
                .containsExactly("Name your club", "Add your players", "Run a tournament");
        identity.replace(ORGANISER, identity.profile(), new ClubProfile("Brest", "Tuesdays at eight"));
        assertThat(desk.sees("Tuesdays at eight")
                        .all(".list-row:has(.tag) strong")
                        .eachText())
                .containsExactly("Name your club");
        desk.as(Actor.VISITOR).sees("Brest").doesNotSee("Name your club");
    }

    @Test
    void whatIsUnderWayHasOneMainActionForEachRole(Visit visit) {
        club.drawnTonight(Format.KNOCKOUT, Crowd.names(4));
        assertThat(visit.as(Actor.VISITOR).all(".spotlight").text()).contains("Tonight", "4 players", "Semi-finals");
        assertThat(visit.all(".spotlight a").eachText()).containsExactly("Follow the matches");
        assertThat(visit.as(Club.SCOREKEEPER).follow("Open the desk").route()).isEqualTo("desk");
    }

    @Test
    void aFinishedEventLeavesTheSpotlightForTheWinnersAndTheRatings(Visit visitor) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        String winner = event.nameOf(event.tournament().pairing(1).entries().get(0));
        visitor.as(Actor.VISITOR);
        club.playOut(event);
        assertThat(visitor.all(".spotlight")).isEmpty();
        assertThat(visitor.all(".winner").eachText()).containsExactly(winner);
        assertThat(visitor.all(".list-row:has(.rank) strong").eachText())
                .hasSize(2)
                .startsWith(winner);
    }

    @Test
    void aDivisionInWhichNobodyPlayedIsNotAmongTheWinners(Visit visitor, @Autowired Leagues leagues) {
        LeagueSeason edition = leagues.started(3);
        leagues.beat(edition.divisions().get(0).tournament(), "Ann", "Bob");
        leagues.seasons().close(ORGANISER, edition.id(), false);
        visitor.as(Actor.VISITOR).sees("Latest winners", "First").doesNotSee("Second");
    }

    @Test
    void justAfterAStartThePageComesFirstAndTheRatingsFollow(Visit visitor, @Autowired RankingService ranking) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));
        ReflectionTestUtils.setField(ranking, "readingHistory", true);
        try {
            assertThat(visitor.as(Actor.VISITOR).all(".winner")).hasSize(1);
            visitor.doesNotSee(tr("home.ratings"));
        } finally {
            ReflectionTestUtils.invokeMethod(ranking, "warmUp");
        }
        visitor.sees(tr("home.ratings"));
    }

    @Test
    void whatIsComingIsListedSoonestFirst(Visit visitor) {
        for (int weeks : List.of(3, 1, 2)) {
            club.tournaments()
                    .create(
                            ORGANISER,
                            EventDetails.clubNight("In " + weeks, TestClock.TODAY.plusWeeks(weeks)),
                            Format.KNOCKOUT.settings(5));
        }
        assertThat(visitor.as(Actor.VISITOR)
                        .all(".card:contains(Coming) strong")
                        .eachText())
                .containsExactly("In 1", "In 2", "In 3");
    }

    @Test
    void anEventThatWasNeverDrawnIsNotComingOnceItsDayHasPassed(Visit visitor) {
        club.tournaments()
                .create(
                        ORGANISER,
                        EventDetails.clubNight("Called off", TestClock.TODAY.minusWeeks(1)),
                        Format.KNOCKOUT.settings(5));
        visitor.as(Actor.VISITOR)
                .doesNotSee("Called off")
                .sees(tr("home.nothing"))
                .follow("All tournaments")
                .sees("Called off");
    }
}
