package org.videau.simulator.referee;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.videau.rules.Rule;
import org.videau.rules.board.Play;

/** Compares the plays that the engine offers with those of the plain reading. */
final class Offers {
    private Offers() {}

    static void check(PlainTurn turn, List<Play> offered) {
        Set<PlainBoard> seen = new HashSet<>();
        for (Play play : offered) {
            PlainBoard result = PlainBoard.of(play.result());
            if (!turn.results().containsKey(result)) {
                String moves = play.moves().stream()
                        .map(move -> move.from() + "/" + move.to())
                        .collect(joining(" "));
                throw disagreement(turn, Blame.forExtra(turn, play), "allows \"" + moves + "\"");
            }
            if (!seen.add(result)) {
                throw disagreement(turn, Rule.R06, "lists the same result twice");
            }
        }
        if (seen.size() < turn.results().size()) {
            List<PlainBoard> missing = turn.results().keySet().stream()
                    .filter(result -> !seen.contains(result))
                    .toList();
            throw disagreement(turn, Blame.forMissing(turn, missing), "leaves out " + missing.size() + " play(s)");
        }
    }

    private static Disagreement disagreement(PlainTurn turn, Rule rule, String what) {
        return new Disagreement(
                rule,
                "with " + turn.roll() + " the engine " + what,
                turn.board().toPosition(),
                Script.rolled(turn).thenLegalPlays(turn));
    }
}
