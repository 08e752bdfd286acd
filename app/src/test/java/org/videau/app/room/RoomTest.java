package org.videau.app.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ClubTest;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.Roster;
import org.videau.app.player.RosterFile;
import org.videau.app.tournament.HistoryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Stage;

@ClubTest
class RoomTest {
    @Autowired
    private Club club;

    @Autowired
    private RoomService room;

    @Autowired
    private AttendanceService attendance;

    @Autowired
    private LinkService links;

    @Autowired
    private SelfService self;

    @Autowired
    private PlayerService players;

    @AfterEach
    void emptyTheRoom() {
        room.eventsInRoom().forEach(event -> attendance.setInRoom(Club.ORGANISER, event.id(), false));
        room.setTableCount(Club.ORGANISER, 0);
        room.setTableCount(Club.ORGANISER, 16);
    }

    @Test
    void tablesGoToTheNextMatchAsTheyComeFreeAndNobodyIsCalledTwice() {
        room.setTableCount(Club.ORGANISER, 3);
        StoredTournament first = club.knockout(4);
        StoredTournament second = club.entered(0, new Stage.Knockout(false));
        long busy = first.tournament()
                .entry(first.tournament().pairing(1).entries().get(1))
                .person();
        club.entries()
                .enter(
                        Club.ORGANISER,
                        second.id(),
                        List.of(players.get(busy), players.add(Club.ORGANISER, Club.newcomer())));
        club.tournaments().draw(Club.ORGANISER, second.id());
        Stream.of(first, second).forEach(event -> attendance.setInRoom(Club.ORGANISER, event.id(), true));
        assertThat(room.current().seats())
                .extracting(TableAssignment::table, TableAssignment::event)
                .containsExactly(tuple(1, first.id()), tuple(2, first.id()));

        club.win(first, 1);
        assertThat(room.current().seatAt(1).orElseThrow().event()).isEqualTo(second.id());
        room.setInService(Club.ORGANISER, 1, false);
        room.move(Club.ORGANISER, 2, 3);
        assertThat(room.current().seats())
                .extracting(TableAssignment::table, TableAssignment::event)
                .containsExactly(tuple(2, second.id()), tuple(3, first.id()));
    }

    @Test
    void someoneWhoHasSteppedOutIsNotCalledUntilBack() {
        StoredTournament event = club.knockout(2);
        attendance.mark(Club.ORGANISER, event.id(), 1, AttendanceFlag.STEPPED_OUT, true);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        assertThat(room.current().seats()).isEmpty();
        attendance.mark(Club.ORGANISER, event.id(), 1, AttendanceFlag.STEPPED_OUT, false);
        assertThat(room.current().seats()).hasSize(1);
    }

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
        assertThatThrownBy(() -> self.report(tokens.get(2), done.ref(1), 2, null))
                .hasMessageContaining("desk");
    }

    @Test
    void aLinkActsOnlyForItsOwnPlayerInItsOwnTournamentUntilRevoked() {
        StoredTournament event = club.knockout(4);
        int mine = event.tournament().pairing(1).entries().get(0);
        String token = links.issue(Club.ORGANISER, event.id(), List.of(mine)).get(mine);
        assertThatThrownBy(() -> self.report(token, event.ref(2), mine, null)).hasMessageContaining("not your match");
        assertThatThrownBy(() -> self.report(token, club.knockout(2).ref(1), mine, null))
                .hasMessageContaining("not your match");
        assertThatThrownBy(() -> self.checkIn(token)).hasMessageContaining("closed");
        links.revoke(Club.ORGANISER, event.id(), mine);
        assertThatThrownBy(() -> self.report(token, event.ref(1), mine, null)).hasMessageContaining("does not work");
    }

    @Test
    void signingUpNeedsTheOrganisersSwitchAndNeverGivesAnotherPlayersLink() {
        long event = club.entered(0, new Stage.Knockout(false)).id();
        assertThatThrownBy(() -> self.signUp(event, "Nadia Petit", "", "room", "phone"))
                .hasMessageContaining("closed");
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
        assertThatThrownBy(() -> self.signUp(event, "Too Late", "", "room", "phone"))
                .hasMessageContaining("desk");
    }

    @Test
    void undoingARemovalBringsBackThePaymentAndTheLink(@Autowired HistoryService history) {
        long event = club.entered(2, new Stage.Knockout(false)).id();
        String token = links.issue(Club.ORGANISER, event, List.of(2)).get(2);
        attendance.mark(Club.ORGANISER, event, 2, AttendanceFlag.PAID, true);
        StoredTournament removed = club.entries().withdraw(Club.ORGANISER, event, 2);
        assertThatThrownBy(() -> links.participant(token)).hasMessageContaining("does not work");
        history.undo(Club.ORGANISER, removed);
        assertThat(links.participant(token).entry().id()).isEqualTo(2);
        assertThat(attendance.stateOf(event).has(2, AttendanceFlag.PAID)).isTrue();
    }

    @Test
    void exportsOpenInFrenchExcelWithNoFormulaAndAWorkbookReadsBackAsARoster() {
        Spreadsheet table = new Spreadsheet(
                "Joueurs", List.of(List.of("Nom", "Cote"), List.of("=1+1", 1600), List.of("Zoé,@SUM(A1)", 1500)));
        assertThat(new String(table.csv(), UTF_8)).isEqualTo("\uFEFFNom;Cote\r\n'=1+1;1600\r\nZoé,'@SUM(A1);1500\r\n");
        assertThat(Roster.read(RosterFile.read(Spreadsheet.xlsx(List.of(table))))
                        .players())
                .containsExactly(new PlayerDraft("=1+1", "", 1600.0), new PlayerDraft("Zoé,@SUM(A1)", "", 1500.0));
        assertThat(Exports.of(club.win(club.knockout(3), 2), Locale.FRENCH))
                .extracting(sheet -> sheet.rows().size())
                .containsExactly(4, 3);
    }

    @Test
    void aLinkGotUnderAFalseNameDoesNotComeBackWithTheRealPlayer() {
        long event = club.entered(0, new Stage.Knockout(false)).id();
        attendance.setSelfService(Club.ORGANISER, event, true);
        String stolen =
                self.signUp(event, "Victor Absent", "", "room", "impostor").orElseThrow();
        club.entries().withdraw(Club.ORGANISER, event, 1);
        club.entries().enterAll(Club.ORGANISER, event, List.of(new PlayerDraft("Victor Absent", "", null)));
        assertThatThrownBy(() -> links.participant(stolen)).hasMessageContaining("does not work");
    }

    @Test
    void aResultTakenBackGivesThePairTheirTableAgain(@Autowired HistoryService history) {
        room.setTableCount(Club.ORGANISER, 2);
        StoredTournament event = club.knockout(8);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        List<TableAssignment> before = room.current().seats();

        StoredTournament mistaken = club.win(event, 2);
        assertThat(room.current().seats()).extracting(TableAssignment::fixture).containsExactly(1, 3);

        history.undo(Club.ORGANISER, mistaken);
        assertThat(room.current().seats()).isEqualTo(before);
    }

    @Test
    void aResultTakenBackCallsItsWinnerAwayFromTheNextMatch(@Autowired HistoryService history) {
        StoredTournament event = club.knockout(4);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        StoredTournament halfway = club.win(event, 1);
        List<TableAssignment> before = room.current().seats();

        history.undo(Club.ORGANISER, club.win(halfway, 2));

        assertThat(room.current().seats()).isEqualTo(before);
    }
}
