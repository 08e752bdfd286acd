package org.videau.simulator.referee;

import java.util.Locale;
import org.videau.rules.Rule;
import org.videau.rules.board.Position;
import org.videau.rules.notation.BoardDiagram;

/** Ends the refereeing of a game: past this point the two readings no longer describe the same one. */
final class Disagreement extends RuntimeException {
    private final Rule rule;
    private final transient Position position;
    private final transient Script script;

    Disagreement(Rule rule, String detail, Position position, Script script) {
        super(detail);
        this.rule = rule;
        this.position = position;
        this.script = script;
    }

    Violation in(long seed, long game) {
        String board = BoardDiagram.drawWithLegend(position, Locale.ENGLISH);
        return new Violation(seed, game, rule, String.valueOf(getMessage()), board, script.feature(rule, seed, game));
    }
}
