package org.videau.app.tables;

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
public record Room(SortedMap<Integer, Boolean> tables, List<TableAssignment> assignments) {

    public Optional<TableAssignment> assignmentOf(StoredTournament event, Pairing pairing) {
        return assignments.stream()
                .filter(assignment -> assignment.event() == event.id() && assignment.fixture() == pairing.id())
                .findFirst();
    }

    Optional<TableAssignment> assignmentAt(int table) {
        return assignments.stream()
                .filter(assignment -> assignment.table() == table)
                .findFirst();
    }

    public List<Integer> tablesInService() {
        return tables.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }
}
