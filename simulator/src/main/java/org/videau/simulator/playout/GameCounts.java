package org.videau.simulator.playout;

import static org.videau.rules.board.Side.WHITE;

import java.io.Serializable;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;

/** The outcome of many cubeless games. Counts from separate runs add up. */
public record GameCounts(
        long games,
        long turns,
        long squaredTurns,
        long whiteWins,
        long starterWins,
        long single,
        long gammon,
        long backgammon)
        implements Serializable {
    public static final GameCounts NONE = new GameCounts(0, 0, 0, 0, 0, 0, 0, 0);

    /** One game. */
    public static GameCounts of(long turns, Side starter, Side winner, WinKind kind) {
        return new GameCounts(
                1,
                turns,
                turns * turns,
                one(winner == WHITE),
                one(winner == starter),
                one(kind == WinKind.SINGLE),
                one(kind == WinKind.GAMMON),
                one(kind == WinKind.BACKGAMMON));
    }

    private static long one(boolean counted) {
        return counted ? 1 : 0;
    }

    public GameCounts plus(GameCounts other) {
        return new GameCounts(
                games + other.games,
                turns + other.turns,
                squaredTurns + other.squaredTurns,
                whiteWins + other.whiteWins,
                starterWins + other.starterWins,
                single + other.single,
                gammon + other.gammon,
                backgammon + other.backgammon);
    }
}
