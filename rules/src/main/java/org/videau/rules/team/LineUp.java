package org.videau.rules.team;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;

/** Who plays each board for one team. A board without a player is forfeited. */
public record LineUp(List<Optional<Long>> players) {
    public LineUp {
        players = List.copyOf(players);
    }

    /** The first members of the squad. */
    public static LineUp usual(Entry team, int boards) {
        return new LineUp(IntStream.range(0, boards)
                .mapToObj(board -> team.members().stream().skip(board).findFirst())
                .toList());
    }

    /** Itself, or a refusal if that team cannot field it. */
    LineUp checkedFor(Entry team, int boards) {
        people().forEach(person -> Squads.requireIn(team, person));
        return checkedFor(boards);
    }

    LineUp checkedFor(int boards) {
        if (players.size() != boards) {
            throw new RefusedException("team.lineUpSize", boards);
        }
        if (people().isEmpty()) {
            throw new RefusedException("team.nobodyLinedUp");
        }
        if (Set.copyOf(people()).size() < people().size()) {
            throw new RefusedException("team.linedUpTwice");
        }
        return this;
    }

    public List<Long> people() {
        return players.stream().flatMap(Optional::stream).toList();
    }
}
