package org.videau.rules.transcript;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PlayNotation;

/** One line of a {@link ScoreSheet}. */
public sealed interface SheetLine {
    Side side();

    /**
     * The match once this is done. A game's first line says who starts it.
     *
     * @throws RefusedException if it does not fit that match
     */
    Match after(Match before);

    /** As {@link #parse} reads it. Drafts are stored in this form. */
    String text();

    static SheetLine parse(String text) {
        List<String> words = List.of(text.split(" ", 4));
        Side side = Side.valueOf(words.get(0));
        return switch (words.get(1)) {
            case "plays", "misplays" ->
                new Played(
                        side,
                        Roll.parse(words.get(2)),
                        PlayNotation.parse(words.get(3)),
                        words.get(1).equals("misplays"));
            case "resigns" ->
                new Resigned(
                        side, WinKind.valueOf(words.get(2)), words.get(3).isEmpty() ? null : Roll.parse(words.get(3)));
            default -> new Cubed(side, CubeAction.valueOf(words.get(1)));
        };
    }

    /** The match with that side about to roll, if a game is about to start. */
    static Match begun(Match match, Side starter) {
        return match.toAct().isEmpty() && !match.isOver() ? match.at(Position.START, starter) : match;
    }

    /** One that is {@code illegal} stood at the table, so it is made as written. */
    record Played(Side side, Roll roll, List<Move> moves, boolean illegal) implements SheetLine {
        @Override
        public Match after(Match before) {
            Match rolled = begun(before, side).apply(new Action.RollDice(side, roll));
            if (!illegal) {
                return rolled.apply(new Action.PlayTurn(side, moves));
            }
            AsWritten written = AsWritten.play(rolled.game().position(), side, moves);
            if (!written.complete()) {
                throw new RefusedException("sheet.impossible");
            }
            return rolled.at(written.position(), side.opponent());
        }

        public String written() {
            return moves.stream().map(move -> move.from() + "/" + move.to()).collect(joining(" "));
        }

        @Override
        public String text() {
            return side + (illegal ? " misplays " : " plays ") + roll + " " + written();
        }
    }

    record Cubed(Side side, CubeAction action) implements SheetLine {
        @Override
        public Match after(Match before) {
            return before.apply(new Action.UseCube(side, action));
        }

        @Override
        public String text() {
            return side + " " + action;
        }
    }

    /** {@code roll} is that of the side on roll, if the dice were thrown and never played. */
    record Resigned(Side side, WinKind kind, @Nullable Roll roll) implements SheetLine {
        @Override
        public Match after(Match before) {
            return begun(before, side)
                    .apply(new Action.Resign(side, kind))
                    .apply(new Action.AnswerResignation(side.opponent(), true));
        }

        @Override
        public String text() {
            return side + " resigns " + kind + " " + Objects.toString(roll, "");
        }
    }
}
