package org.videau.app.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.videau.app.Refusals.assertRefused;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ClubTest;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.HistoryService;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.event.ShortcutService;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.AccountId;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.people.StaffService;
import org.videau.app.platform.security.Role;
import org.videau.rules.season.Scoring;
import org.videau.rules.season.SeasonLine;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.director.Outcome;

@ClubTest
class ClubYearTest {
    @Autowired
    private ShortcutService shortcuts;

    @Autowired
    private Club club;

    @Autowired
    private SeasonService seasons;

    @Autowired
    private PlayerService players;

    @Autowired
    private PrivacyService privacy;

    @Autowired
    private RankingService ranking;

    @Autowired
    private HistoryService history;

    @Autowired
    private StaffService staff;

    @Test
    void aSeasonAddsUpEachPlayersBestEvents() {
        List<Player> two =
                List.of(players.add(Club.ORGANISER, Club.newcomer()), players.add(Club.ORGANISER, Club.newcomer()));
        EventId model = club.knockout(2).id();
        for (int week = 1; week <= 3; week++) {
            StoredTournament event = club.tournaments()
                    .draw(
                            Club.ORGANISER,
                            shortcuts
                                    .repeat(Club.ORGANISER, model, "Week", LocalDate.of(2001, 1, week), two)
                                    .id());
            club.results().record(Club.ORGANISER, event.ref(1), Outcome.win(week == 3 ? 2 : 1));
        }
        Season season = new Season(
                SeasonId.NONE,
                "2001",
                LocalDate.of(2001, 1, 1),
                LocalDate.of(2001, 1, 3),
                Scoring.plain(List.of(10, 4), 2, 1, 2));
        assertThat(seasons.table(season))
                .extracting(SeasonLine::person, line -> line.points().intValueExact(), SeasonLine::events)
                .containsExactly(tuple(two.get(0).id(), 26, 3), tuple(two.get(1).id(), 18, 3));
    }

    @Test
    void mergingAndAnonymisingKeepOldResults() {
        Player kept = players.add(Club.ORGANISER, new PlayerDraft("Marius Blanc", "", null));
        Player duplicate = players.add(Club.ORGANISER, new PlayerDraft("M. Blanc", "Sète", null));
        Player opponent = players.add(Club.ORGANISER, Club.newcomer());
        EventDetails single = new EventDetails(
                "Single",
                LocalDate.of(2002, 1, 1),
                MatchRules.FEDERATION,
                new EventKind.SingleMatch(true),
                Pace.ONE_SITTING);
        shortcuts.recordStandalone(Club.ORGANISER, single, kept, opponent, 5, null);
        StoredTournament match =
                shortcuts.recordStandalone(Club.ORGANISER, single, duplicate, opponent, 7, new Points(7, 2));
        assertThat(club.tournaments().all()).noneMatch(event -> event.id().equals(match.id()));
        assertRefused(
                () -> privacy.merge(Club.ORGANISER, duplicate.id(), opponent.id()),
                "player.mergeBothEntered",
                "Single");

        privacy.merge(Club.ORGANISER, duplicate.id(), kept.id());
        assertThat(ranking.career(duplicate.id()).wins()).isEqualTo(2);
        assertThat(players.get(kept.id()).club()).isEqualTo("Sète");
        double rating = ranking.of(kept.id());
        privacy.save(
                Club.ORGANISER,
                kept.id(),
                new PlayerDraft("Marius Blanc", "Sète", null),
                new Contact("", "marius@example.org", ""));
        privacy.anonymise(Club.ORGANISER, kept.id());
        assertThat(ranking.of(kept.id())).isEqualTo(rating);
        assertThat(privacy.contact(Club.ORGANISER, kept.id())).isEqualTo(Contact.NONE);
        assertThat(history.newestFirst(Club.ORGANISER, match.id()) + " "
                        + club.tournaments().get(match.id()).tournament().entries())
                .contains("Anon.")
                .doesNotContain("Blanc");
    }

    @Test
    void theLastOrganiserCannotBeRemoved() {
        staff.add(Club.ORGANISER, "Only one", "long enough", Role.ORGANISER);
        AccountId id = staff.all(Club.ORGANISER).get(0).id();
        assertRefused(() -> staff.remove(Club.ORGANISER, id), "staff.lastOrganiser");
        assertThat(staff.all(Club.ORGANISER)).hasSize(1);
    }

    @Test
    void numbersLeftAutomaticAreChosenAgainForTheNextField() {
        StoredTournament last = club.drawn(8, new Stage.Swiss(Stage.AUTOMATIC));
        assertThat(last.tournament().settings().firstStage()).isEqualTo(new Stage.Swiss(3));
        StoredTournament next =
                shortcuts.repeat(Club.ORGANISER, last.id(), "Next", LocalDate.of(2003, 1, 1), List.of());
        assertThat(List.of(next, club.tournaments().cancelDraw(Club.ORGANISER, last.id())))
                .allMatch(event -> event.tournament().settings().firstStage().equals(new Stage.Swiss(Stage.AUTOMATIC)));
    }
}
