package org.videau.app.event.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.vaadin.flow.component.details.Details;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventDetails;
import org.videau.app.journey.Crowd;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.rules.tournament.Format;

@ViewTest
class TournamentsViewTest {
    @Autowired
    private Club club;

    @Test
    void aNewTournamentAppearsWithoutReloading(Visit visitor) {
        visitor.as(Actor.VISITOR).open("tournaments").doesNotSee("New tournament");
        assertThat(visitor.all(".empty")).hasSize(1);

        club.tonight(Format.SWISS, Crowd.names(3));

        assertThat(visitor.all("a.list-row").text()).contains("Tonight", "3 players");
    }

    @Test
    void lastWeeksEventIsRepeatedWithItsFormatAndPlayers(Visit desk) {
        club.playOut(club.drawnTonight(Format.DOUBLE_ELIMINATION, Crowd.names(3)));

        desk.as(ORGANISER).press("Same as").type("Name", "This week").press("Create");

        desk.sees("This week", "Double elimination", "3 players", "Zoé Roux");
    }

    @Test
    void aSingleMatchIsRatedAndNotListed(Visit desk) {
        club.tonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");

        desk.as(ORGANISER)
                .open("tournaments")
                .press("Single match")
                .choose("Winner", "Bob Roy")
                .choose("Loser", "Ann Lee")
                .press("Save");

        assertThat(desk.all("a.list-row")).hasSize(1);
        assertThat(desk.open("ranking").all("tbody a").eachText()).containsExactly("Bob Roy", "Ann Lee");
    }

    @Test
    void anAnonymisedPlayerIsNotEnteredAgain(Visit desk, @Autowired PrivacyService privacy) {
        privacy.anonymise(
                ORGANISER,
                club.tonight(Format.KNOCKOUT, Crowd.names(3))
                        .tournament()
                        .entry(1)
                        .person());

        desk.as(ORGANISER).press("Same as").press("Create").sees("2 players").doesNotSee("Anon.");
    }

    @Test
    void aSingleMatchNeedsTwoPeople(Visit desk) {
        club.tonight(Format.KNOCKOUT, "Ann Lee");

        desk.as(ORGANISER)
                .open("tournaments")
                .press("Single match")
                .choose("Winner", "Ann Lee")
                .choose("Loser", "Ann Lee")
                .press("Save")
                .sees(tr("standalone.samePlayer"));
    }

    @Test
    void aLongListComesAPageAtATimeAndIsSearchedByNameOrDate(Visit visitor) {
        for (int month = 0; month < 30; month++) {
            club.tournaments()
                    .create(
                            ORGANISER,
                            EventDetails.clubNight(
                                    month == 0 ? "Première" : "Night",
                                    LocalDate.of(2020, 1, 7).plusMonths(month)),
                            Format.KNOCKOUT.settings(5));
        }
        assertThat(visitor.as(Actor.VISITOR).open("tournaments").all(".list-row"))
                .hasSize(25);
        assertThat(visitor.press("5 left").all(".list-row")).hasSize(30);
        assertThat(visitor.type(tr("tournament.find"), "premiere").all(".list-row"))
                .hasSize(1);
        assertThat(visitor.type(tr("tournament.find"), "2021").all(".list-row")).hasSize(12);
        visitor.type(tr("tournament.find"), "xyz").sees(tr("tournament.noMatch"));
    }

    @Test
    void sameAsLastWeekOffersTheMainEventAndNotASideOne(Visit desk, @Autowired Club club) {
        club.tonight(Format.KNOCKOUT, "Ann Lee\nBob Roy\nCy Fox");
        club.tonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");

        desk.as(ORGANISER)
                .open("tournaments")
                .press("Same as last week")
                .press("Create")
                .sees("Cy Fox");
    }

    @Test
    void aRefusalUnfoldsTheSettingThatItIsAbout(Visit desk) {
        desk.as(ORGANISER)
                .open("tournaments")
                .press("New tournament")
                .type("Match length", 0)
                .press("Create");
        assertThat(unfolded()).isEmpty();

        desk.type("Match length", 5)
                .choose("Format", "Swiss")
                .type(tr("points.win"), 0)
                .press("Create");
        assertThat(unfolded()).containsExactly(tr("setup.tieBreaks"));
        desk.type(tr("points.win"), 1)
                .tap(".stage")
                .type("Length of its matches", 0)
                .tap(".stage")
                .press("Create")
                .sees("“Length of its matches”");
        assertThat(desk.all(".flight-form")).hasSize(1);
    }

    private static List<String> unfolded() {
        return LocatorJ._find(Details.class).stream()
                .filter(Details::isOpened)
                .map(Details::getSummaryText)
                .toList();
    }
}
