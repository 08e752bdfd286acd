package org.videau.rules.transcript;

import java.util.List;
import java.util.Optional;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;

/** One cell of a transcript. */
public sealed interface Item {
    int line();

    Side side();

    /** Empty for a cube action or a result. */
    default Optional<Roll> dice() {
        if (this instanceof Played played) {
            return Optional.of(played.roll());
        }
        if (this instanceof Misplayed misplayed) {
            return Optional.of(misplayed.roll());
        }
        return this instanceof Rolled rolled ? Optional.of(rolled.roll()) : Optional.empty();
    }

    /** No move at all stands for "cannot move". */
    record Played(int line, Side side, Roll roll, List<Move> moves) implements Item {}

    /** Dice alone: a blocked roll, or the roll after which the player resigned. */
    record Rolled(int line, Side side, Roll roll) implements Item {}

    /** A play that the recorder marked as illegal, giving only where it led. */
    record Misplayed(int line, Side side, Roll roll, Position result) implements Item {}

    /** {@code value} is what the cube is said to go to, or 0. */
    record Cubed(int line, Side side, CubeAction action, int value) implements Item {}

    record Won(int line, Side side, int points) implements Item {}
}
