package org.videau.app.room;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Pairing;

/**
 * The state of the room, for every event at once.
 *
 * @param tables whether each is in service, by number
 */
public record Room(SortedMap<Integer, Boolean> tables, List<TableAssignment> seats) {

    public Optional<TableAssignment> seatOf(StoredTournament event, Pairing pairing) {
        return seats.stream()
                .filter(seat -> seat.event() == event.id() && seat.fixture() == pairing.id())
                .findFirst();
    }

    Optional<TableAssignment> seatAt(int table) {
        return seats.stream().filter(seat -> seat.table() == table).findFirst();
    }

    public List<Integer> tablesInService() {
        return tables.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }
}
