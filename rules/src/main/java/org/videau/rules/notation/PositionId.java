package org.videau.rules.notation;

import java.util.List;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** The GNU Backgammon Position ID. It has no colours: it tells the side on roll from the other. */
public final class PositionId {
    private static final int CHARACTERS = 14;
    private static final int BYTES = 10;

    private PositionId() {}

    public static String format(Position position, Side onRoll) {
        Bits bits = new Bits();
        for (Side side : List.of(onRoll.opponent(), onRoll)) {
            for (int point = 1; point <= Position.BAR; point++) {
                int count = position.checkers(side, point);
                bits.write((1 << count) - 1, count + 1);
            }
        }
        return bits.encode(BYTES);
    }

    public static Position parse(String id, Side onRoll) {
        Bits bits = Bits.decode(id.strip(), CHARACTERS).orElseThrow(() -> new RefusedException("id.position"));
        int[][] counts = new int[2][Position.BAR + 1];
        for (Side side : List.of(onRoll.opponent(), onRoll)) {
            for (int point = 1; point <= Position.BAR; point++) {
                while (bits.read(1) == 1) {
                    counts[side.ordinal()][point]++;
                }
            }
        }
        Position position = Position.of((side, point) -> counts[side.ordinal()][point]);
        if (!bits.hasOnlyZerosLeft()) {
            throw new RefusedException("id.position");
        }
        return position;
    }
}
