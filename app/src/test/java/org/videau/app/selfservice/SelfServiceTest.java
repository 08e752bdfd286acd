package org.videau.app.selfservice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Refusals.assertRefused;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ClubTest;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.player.PlayerDraft;
import org.videau.app.tournament.HistoryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Stage;

@ClubTest
class SelfServiceTest {
    @Autowired
    private Club club;

    @Autowired
    private AttendanceService attendance;

    @Autowired
    private LinkService links;

    @Autowired
    private SelfService self;

    @Test
    void aReportCountsOnlyOnceTheOpponentSendsTheSame(@Autowired ReportService reports) {
        StoredTournament event = club.knockout(2);
        Map<Integer, String> tokens = links.issue(Club.ORGANISER, event.id(), List.of(1, 2));
        self.report(tokens.get(1), event.ref(1), 1, null);
        self.report(tokens.get(1), event.ref(1), 1, null);
        self.report(tokens.get(2), event.ref(1), 2, null);
        assertThat(club.tournaments().get(event.id()).status()).isEqualTo(StoredTournament.Status.RUNNING);
        assertThat(reports.of(event, event.tournament().pairing(1))).hasSize(2);
        self.report(tokens.get(2), event.ref(1), 1, null);
        StoredTournament done = club.tournaments().get(event.id());
        assertThat(done.tournament().pairing(1).winner().holds(1)).isTrue();
        assertRefused(() -> self.report(tokens.get(2), done.ref(1), 2, null), "me.alreadySettled");
    }

    @Test
    void aLinkActsOnlyForItsOwnPlayerInItsOwnTournamentUntilRevoked() {
        StoredTournament event = club.knockout(4);
        int mine = event.tournament().pairing(1).entries().get(0);
        String token = links.issue(Club.ORGANISER, event.id(), List.of(mine)).get(mine);
        assertRefused(() -> self.report(token, event.ref(2), mine, null), "me.notYourMatch");
        assertRefused(() -> self.report(token, club.knockout(2).ref(1), mine, null), "me.notYourMatch");
        assertRefused(() -> self.checkIn(token), "signUp.closed");
        links.revoke(Club.ORGANISER, event.id(), mine);
        assertRefused(() -> self.report(token, event.ref(1), mine, null), "me.badLink");
    }

    @Test
    void signingUpNeedsTheOrganisersSwitchAndNeverGivesAnotherPlayersLink() {
        long event = club.entered(0, new Stage.Knockout(false)).id();
        assertRefused(() -> self.signUp(event, "Nadia Petit", "", "room", "phone"), "signUp.closed");
        attendance.setSelfService(Club.ORGANISER, event, true);
        assertThat(links.participant(self.signUp(event, "Nadia Petit", "", "room", "phone")
                                .orElseThrow())
                        .entry()
                        .name())
                .isEqualTo("Nadia Petit");
        assertThat(self.signUp(event, "nadia PETIT", "", "room", "another phone"))
                .isEmpty();
        self.signUp(event, "Omar Petit", "", "room", "phone");
        club.tournaments().draw(Club.ORGANISER, event);
        assertRefused(() -> self.signUp(event, "Too Late", "", "room", "phone"), "signUp.seeTheDesk");
    }

    @Test
    void undoingARemovalBringsBackThePaymentAndTheLink(@Autowired HistoryService history) {
        long event = club.entered(2, new Stage.Knockout(false)).id();
        String token = links.issue(Club.ORGANISER, event, List.of(2)).get(2);
        attendance.mark(Club.ORGANISER, event, 2, AttendanceFlag.PAID, true);
        StoredTournament removed = club.entries().withdraw(Club.ORGANISER, event, 2);
        assertRefused(() -> links.participant(token), "me.badLink");
        history.undo(Club.ORGANISER, removed);
        assertThat(links.participant(token).entry().id()).isEqualTo(2);
        assertThat(attendance.stateOf(event).has(2, AttendanceFlag.PAID)).isTrue();
    }

    @Test
    void aLinkGotUnderAFalseNameDoesNotComeBackWithTheRealPlayer() {
        long event = club.entered(0, new Stage.Knockout(false)).id();
        attendance.setSelfService(Club.ORGANISER, event, true);
        String stolen =
                self.signUp(event, "Victor Absent", "", "room", "impostor").orElseThrow();
        club.entries().withdraw(Club.ORGANISER, event, 1);
        club.entries().enterAll(Club.ORGANISER, event, List.of(new PlayerDraft("Victor Absent", "", null)));
        assertRefused(() -> links.participant(stolen), "me.badLink");
    }

    @Test
    void confirmingTwiceConfirmsOnce() {
        StoredTournament event = club.knockout(2);
        Map<Integer, String> tokens = links.issue(Club.ORGANISER, event.id(), List.of(1, 2));
        self.report(tokens.get(1), event.ref(1), 1, null);
        self.report(tokens.get(2), event.ref(1), 1, null);
        int version = club.tournaments().get(event.id()).version();

        self.report(tokens.get(2), event.ref(1), 1, null);

        assertThat(club.tournaments().get(event.id()).version()).isEqualTo(version);
    }
}
