package org.videau.app.event.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Patience.await;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.Weekend;
import org.videau.app.event.EventId;
import org.videau.app.event.HistoryService;
import org.videau.app.event.ReportService;
import org.videau.app.event.StoredTournament;
import org.videau.app.money.PrizeService;
import org.videau.app.people.PrivacyService;
import org.videau.app.phone.SelfService;
import org.videau.app.play.AnalysedSide;
import org.videau.app.play.PerformanceKeeper;
import org.videau.app.play.PerformanceService;
import org.videau.app.play.Recorded;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.Viewer;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Terms;
import org.videau.app.room.RoomService;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Teams;

/** A change's question, its notice and its Undo, where several features meet. */
@ViewTest
class ChangesTest {
    @Autowired
    private Club club;

    @Autowired
    private HistoryService history;

    @Autowired
    private RoomService room;

    @Autowired
    private TestClock clock;

    @Test
    void aCorrectionNamesTheMatchAtATableThatItStops(Visit visit) {
        StoredTournament event = club.win(club.win(club.drawnTonight(Format.KNOCKOUT, "Ann\nBob\nCleo\nDan"), 1), 2);
        String loser = event.nameOf(event.tournament().pairing(1).entries().get(1));

        visit.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tap("button.match.done")
                .press(loser);

        visit.sees(
                "This affects another match",
                Labels.players(event, event.tournament().pairing(3)) + " (Final) is at table 1, and stops.",
                "Not saved yet: Correction: " + loser);
        assertThat(club.tournaments().get(event.id()).version()).isEqualTo(event.version());
        visit.press("Go ahead")
                .sees("Saved: Correction: " + loser + " beat", "One other match was reopened or stopped.");
    }

    @Test
    void aLatecomerAsksBeforeBreakingUpAMatchAndUndoBringsBackItsReportAndItsTable(
            Visit visit, @Autowired SelfService self, @Autowired ReportService reports) {
        StoredTournament event = club.win(club.drawnTonight(Format.KNOCKOUT, "Ann\nBob\nCleo"), 2);
        int finalist = event.tournament().pairing(3).entries().get(0);
        self.report(club.linksOf(event.id(), List.of(finalist)).get(finalist), event.ref(3), finalist, null);
        List<Object> before = List.of(reports.all(), room.current());

        visit.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tab("Entries")
                .enter("Type a name to enter a player", "Zoe Late");
        visit.sees("stops, and the result that a player has sent is dropped");
        assertThat(club.players().all()).as("before the answer").hasSize(3);
        visit.press("Go ahead").sees("Zoe Late entered");
        assertThat(reports.all()).isEmpty();

        visit.press("Undo").sees("Undone: Zoe Late entered (Tonight).");
        assertThat(List.of(reports.all(), room.current())).isEqualTo(before);
        assertThat(visit.tab("History").all("s").text()).isEqualTo("Zoe Late entered");
    }

    @Test
    void theNoticeOfATeamsLastBoardTellsAllThatFollowedAndSoDoesItsUndo(Visit visit, @Autowired Leagues setUp) {
        EventId id = setUp.teams(Format.SWISS, new Teams(1, false), "Red Ann", "Blue Bob", "Green Cleo", "Gold Dan")
                .id();
        club.win(setUp.now(id).inPlay().findFirst().orElseThrow(), 1);
        StoredTournament last = setUp.now(id).inPlay().findFirst().orElseThrow();
        String story = "%s beat %s (Interclub). %s: 1–0. Round 2 paired."
                .formatted(last.nameOf(1), last.nameOf(2), last.name());

        visit.as(ORGANISER).open("desk").tap(".tables button.match").press(last.nameOf(1));

        visit.sees("Saved: " + story).press("Undo").sees("Undone: " + story.replace(". ", "; "));
        assertThat(setUp.now(id).tournament().pairings()).hasSize(2);
    }

    @Test
    void aLateUndoAsksBeforeStoppingTheMatchThatFollowed(Visit visit) {
        clock.set(TestClock.TODAY.atTime(19, 0));
        StoredTournament event = club.win(club.win(club.drawnTonight(Format.KNOCKOUT, "Ann\nBob\nCleo\nDan"), 1), 2);
        clock.set(TestClock.TODAY.atTime(19, 10));

        visit.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tab("History")
                .press("Undo")
                .sees("(Final) is at table 1, and stops.");

        assertThat(club.tournaments().get(event.id()).version()).isEqualTo(event.version());
        visit.press("Go ahead").sees("Undone: ");
        assertThat(room.tablesOf(event.part())).containsOnlyKeys(2);
    }

    @Test
    void undoBringsBackTheTranscriptThatWasReplacedOrRemovedWithItsOwnErrorRate(
            Visit visit,
            @Autowired TranscriptService transcripts,
            @Autowired PerformanceKeeper keeper,
            @Autowired PerformanceService rates) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        Supplier<List<Integer>> decisions =
                () -> rates
                        .of(
                                new Viewer(ORGANISER, Optional.empty()),
                                club.named("Ann Lee").id())
                        .stream()
                        .map(AnalysedSide::decisions)
                        .toList();
        Runnable analyse = () -> await().pollInterval(Duration.ofMillis(10)).until(() -> !keeper.keepUp());
        StoredTournament right = transcripts.attach(ORGANISER, event.ref(1), Recorded.A_BAD_OPENING, 1);
        String moves = transcripts.replay(event.match(1).id()).toMat();
        byte[] other = new String(Recorded.A_BAD_OPENING, UTF_8)
                .replaceFirst("(?m)^ *2\\).*\n", "")
                .getBytes(UTF_8);
        StoredTournament wrong = transcripts.attach(ORGANISER, right.ref(1), other, 1);
        analyse.run();
        assertThat(decisions.get()).containsExactly(1);

        history.undo(ORGANISER, wrong);
        assertThat(decisions.get()).isEmpty();
        analyse.run();
        assertThat(decisions.get()).containsExactly(2);

        visit.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tab("Bracket")
                .tap("button.match.done")
                .press("Remove the transcript");
        assertThat(transcripts.of(club.tournaments().get(event.id()))).isEmpty();
        assertThat(decisions.get()).isEmpty();
        visit.press("Undo");
        assertThat(transcripts.replay(event.match(1).id()).toMat()).isEqualTo(moves);
    }

    @Test
    void deletingOrMergingPlayersOnlyEndsTheUndoThatWouldBringThemBack(@Autowired PrivacyService privacy) {
        StoredTournament played = club.win(club.knockout(4), 1);
        EventId open = club.tonight(Format.KNOCKOUT, "Ann\nBob").id();
        StoredTournament left =
                club.entries().remove(ORGANISER, open, club.named("Bob").id());

        privacy.merge(
                ORGANISER, club.personOf(played.id(), 1), club.named("Zoe").id());
        privacy.delete(ORGANISER, club.named("Bob").id());

        assertThat(history.undo(ORGANISER, played).hasAResult()).isFalse();
        assertRefused(() -> history.undo(ORGANISER, left), "history.nothingToUndo");
    }

    @Test
    void undoTakesBackAJackpotsDrawAndTheNextJackpotUnlessSomeoneHasEnteredThat(
            @Autowired Weekend weekend, @Autowired RegistrationService registration) {
        EventId jackpot = club.tonight(Format.KNOCKOUT, "Ann").id();
        weekend.setTerms(jackpot, new Terms(Optional.empty(), Optional.empty(), 2, 0, true));

        StoredTournament undone = history.undo(ORGANISER, club.enter(jackpot, "Bob", "Cleo"));

        assertThat(undone.tournament().isDrawn()).isFalse();
        assertThat(club.namesIn(jackpot)).containsExactly("Ann");
        assertThat(club.tournaments().all()).hasSize(1);

        StoredTournament drawn = club.enter(jackpot, "Bob");
        club.enter(registration.followerOf(jackpot).orElseThrow(), "Dan");
        assertRefused(() -> history.undo(ORGANISER, drawn), "history.notLast");
    }

    @Test
    void undoIsRefusedIfTheWaitingListHasChangedSince(@Autowired Weekend weekend) {
        EventId open = club.tonight(Format.KNOCKOUT, "Ann\nBob").id();
        weekend.setTerms(open, Terms.upTo(2));
        club.enter(open, "Cleo", "Dan");
        StoredTournament left = club.entries().withdraw(ORGANISER, open, 1);
        club.enter(open, "Eve");

        assertRefused(() -> history.undo(ORGANISER, left), "history.notLast");
        assertThat(weekend.waitingFor(open)).containsExactly("Dan", "Eve");
    }

    @Test
    void undoNamesTheTermsThatItPutsBackAndNotOnlyWhoMovedUp(Visit visit, @Autowired Weekend weekend) {
        EventId open = club.tonight(Format.KNOCKOUT, "Ann\nBob").id();
        weekend.setTerms(open, Terms.upTo(2));
        club.enter(open, "Cleo");
        weekend.setTerms(open, Terms.upTo(3));

        visit.as(ORGANISER).open("tournaments/" + open).tab("History").press("Undo");

        visit.sees("Undone: Registration changed (Tonight); Cleo entered from the waiting list.");
    }

    @Test
    void undoDoesNotDeleteANextJackpotThatHasBeenGivenAFund(
            @Autowired Weekend weekend, @Autowired RegistrationService registration, @Autowired PrizeService prizes) {
        EventId jackpot = club.tonight(Format.KNOCKOUT, "Ann").id();
        weekend.setTerms(jackpot, new Terms(Optional.empty(), Optional.empty(), 2, 0, true));
        StoredTournament drawn = club.enter(jackpot, "Bob");

        prizes.add(ORGANISER, registration.followerOf(jackpot).orElseThrow(), Club.fund("Added", 900, 100));

        assertRefused(() -> history.undo(ORGANISER, drawn), "history.notLast");
    }

    @Test
    void aMergeAsksBeforeStoppingAMatchAndCannotBeUndone(Visit visit) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann\nBob");

        visit.as(ORGANISER)
                .open("players")
                .press("Edit")
                .press(tr("player.merge"))
                .choose(tr("player.mergeInto"), "Bob")
                .press(tr("player.merge"));

        visit.sees("is at table 1, and stops.").press("Go ahead");
        assertThat(club.players().all()).hasSize(1);
        assertThat(history.lastChange(event.id()).steps()).isEmpty();
    }

    @Test
    void whatPeopleHaveWrittenIsKeptForUndoForADayOnly(@Autowired TranscriptService transcripts) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann\nBob");
        StoredTournament plain = club.win(club.knockout(2), 1);
        transcripts.remove(
                ORGANISER,
                transcripts
                        .attach(ORGANISER, event.ref(1), Recorded.A_BAD_OPENING, 1)
                        .ref(1));

        history.forgetPeoplesWords();
        assertThat(history.lastChange(event.id()).steps()).isNotEmpty();
        clock.set(LocalDateTime.now(clock).plusHours(25));
        history.forgetPeoplesWords();

        assertThat(history.lastChange(event.id()).steps()).isEmpty();
        assertThat(history.lastChange(plain.id()).steps()).isNotEmpty();
    }

    @Test
    void undoingAClearedBoardAsksNothingAboutItsOwnMeeting(Visit visit, @Autowired Leagues setUp) {
        EventId id = setUp.teams(Format.KNOCKOUT, new Teams(3, false), "Red Ann Amy Abe", "Blue Bob Bea Ben")
                .id();
        club.results()
                .clear(
                        ORGANISER,
                        club.playOut(setUp.now(id).inPlay().findFirst().orElseThrow())
                                .ref(1));

        visit.as(ORGANISER)
                .open("tournaments/" + id)
                .tab("History")
                .press("Undo")
                .sees("Undone: Result of");

        assertThat(setUp.now(id).status()).isEqualTo(StoredTournament.Status.FINISHED);
    }
}
