package org.videau.app.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ClubTest;
import org.videau.app.event.HistoryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.PlayerService;
import org.videau.rules.tournament.Stage;

@ClubTest
class RoomServiceTest {
    @Autowired
    private Club club;

    @Autowired
    private RoomService room;

    @Autowired
    private RoomEvents inRoom;

    @Autowired
    private AttendanceService attendance;

    @Autowired
    private PlayerService players;

    @AfterEach
    void emptyTheRoom() {
        inRoom.unfinished().forEach(event -> attendance.setInRoom(Club.ORGANISER, event.id(), false));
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
        assertThat(room.current().assignments())
                .extracting(TableAssignment::table, seated -> seated.part().event())
                .containsExactly(tuple(1, first.id()), tuple(2, first.id()));

        club.win(first, 1);
        assertThat(room.current().assignmentAt(1).orElseThrow().part().event()).isEqualTo(second.id());
        room.setInService(Club.ORGANISER, 1, false);
        room.move(Club.ORGANISER, 2, 3);
        assertThat(room.current().assignments())
                .extracting(TableAssignment::table, seated -> seated.part().event())
                .containsExactly(tuple(2, second.id()), tuple(3, first.id()));
    }

    @Test
    void someoneWhoHasSteppedOutIsNotCalledUntilBack() {
        StoredTournament event = club.knockout(2);
        attendance.mark(Club.ORGANISER, event.id(), club.playerOf(event.id(), 1), AttendanceFlag.STEPPED_OUT, true);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        assertThat(room.current().assignments()).isEmpty();
        attendance.mark(Club.ORGANISER, event.id(), club.playerOf(event.id(), 1), AttendanceFlag.STEPPED_OUT, false);
        assertThat(room.current().assignments()).hasSize(1);
    }

    @Test
    void aResultTakenBackGivesThePairTheirTableAgain(@Autowired HistoryService history) {
        room.setTableCount(Club.ORGANISER, 2);
        StoredTournament event = club.knockout(8);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        List<TableAssignment> before = room.current().assignments();

        StoredTournament mistaken = club.win(event, 2);
        assertThat(room.current().assignments())
                .extracting(TableAssignment::fixture)
                .containsExactly(1, 3);

        history.undo(Club.ORGANISER, mistaken);
        assertThat(room.current().assignments()).isEqualTo(before);
    }

    @Test
    void aResultTakenBackCallsItsWinnerAwayFromTheNextMatch(@Autowired HistoryService history) {
        StoredTournament event = club.knockout(4);
        attendance.setInRoom(Club.ORGANISER, event.id(), true);
        StoredTournament halfway = club.win(event, 1);
        List<TableAssignment> before = room.current().assignments();

        history.undo(Club.ORGANISER, club.win(halfway, 2));

        assertThat(room.current().assignments()).isEqualTo(before);
    }
}
