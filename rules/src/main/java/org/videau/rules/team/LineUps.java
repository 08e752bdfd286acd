package org.videau.rules.team;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.videau.rules.tournament.Entry;

/** The line-ups that have been given for one meeting, by team. Each is hidden from the other side until both are in. */
public record LineUps(Map<Integer, LineUp> given) {
    public static final LineUps NONE = new LineUps(Map.of());

    public LineUps {
        given = Map.copyOf(given);
    }

    public LineUps with(Entry team, LineUp lineUp, int boards) {
        Map<Integer, LineUp> next = new HashMap<>(given);
        next.put(team.id(), lineUp.checkedFor(team, boards));
        return new LineUps(next);
    }

    public boolean areBothIn() {
        return given.size() == 2;
    }

    public Optional<LineUp> seenBy(int viewer, int team) {
        return Optional.ofNullable(given.get(team)).filter(any -> viewer == team || areBothIn());
    }
}
