package org.videau.rules.notation;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Score;

/** The GNU Backgammon Match ID. */
final class MatchId {
    private static final int CHARACTERS = 12;
    private static final int BYTES = 9;
    private static final int CENTRED = 3;
    private static final int PLAYING = 1;
    private static final int LAST_STATE = 4;
    private static final int SCORE_BITS = 15;

    private MatchId() {}

    static String format(Snapshot moment) {
        Bits bits = new Bits();
        Side owner = moment.cube().owner();
        Roll dice = moment.dice();
        WinKind resignation = moment.resignation();
        boolean awaitingAnswer = moment.doubleOffered() || resignation != null;
        bits.write(Integer.numberOfTrailingZeros(moment.cube().value()), 4);
        bits.write(owner == null ? CENTRED : player(owner), 2);
        bits.write(player(moment.onRoll()), 1);
        bits.write(moment.crawfordGame() && moment.length() > 1 ? 1 : 0, 1);
        bits.write(PLAYING, 3);
        bits.write(player(awaitingAnswer ? moment.onRoll().opponent() : moment.onRoll()), 1);
        bits.write(moment.doubleOffered() ? 1 : 0, 1);
        bits.write(resignation == null ? 0 : resignation.points(), 2);
        bits.write(dice == null ? 0 : dice.high(), 3);
        bits.write(dice == null ? 0 : dice.low(), 3);
        for (int number :
                List.of(moment.length(), moment.score().red(), moment.score().white())) {
            bits.write(Math.min(number, (1 << SCORE_BITS) - 1), SCORE_BITS);
        }
        bits.write(moment.jacoby() ? 0 : 1, 1);
        return bits.encode(BYTES);
    }

    static Snapshot parse(String positionId, String matchId) {
        Bits bits = Bits.decode(matchId, CHARACTERS).orElseThrow(() -> new RefusedException("id.match"));
        int cubeValue = 1 << bits.read(4);
        int owner = bits.read(2);
        Side onRoll = side(bits.read(1));
        boolean crawford = bits.read(1) == 1;
        if (bits.read(3) > LAST_STATE || owner == 2) {
            throw new RefusedException("id.match");
        }
        // Who must act follows from the other fields.
        bits.read(1);
        boolean doubleOffered = bits.read(1) == 1;
        int resignation = bits.read(2);
        int firstDie = bits.read(3);
        int secondDie = bits.read(3);
        int length = bits.read(SCORE_BITS);
        int red = bits.read(SCORE_BITS);
        Score score = new Score(bits.read(SCORE_BITS), red);
        boolean jacoby = bits.read(1) == 0 && length == 0;
        return new Snapshot(
                PositionId.parse(positionId, onRoll),
                onRoll,
                firstDie + secondDie == 0 ? null : new Roll(firstDie, secondDie),
                new Cube(cubeValue, owner == CENTRED ? null : side(owner)),
                doubleOffered,
                resignation == 0 ? null : WinKind.values()[resignation - 1],
                length,
                score,
                crawford,
                jacoby,
                false);
    }

    private static int player(Side side) {
        return side == WHITE ? 1 : 0;
    }

    private static Side side(int player) {
        return player == 1 ? WHITE : RED;
    }
}
