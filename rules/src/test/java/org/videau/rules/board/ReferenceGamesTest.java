package org.videau.rules.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.WinKind;

/** Whole games for which GNU Backgammon and wildbg give the same hash over every legal result of every turn. */
class ReferenceGamesTest {
    private final SeededRandom random = new SeededRandom(1);
    private long hash = 0xcbf29ce484222325L;
    private long turns;
    private long positions;

    @ParameterizedTest
    @CsvSource({
        "10, 1078, 18768, 3, 4, 3, 4, fbdcedb1c8194045",
        "10000, 968743, 18097880, 3734, 3698, 2568, 5103, e43bc106ee5f9bcb"
    })
    void hashesLikeOtherEngines(
            int games,
            long allTurns,
            long allPositions,
            int single,
            int gammon,
            int backgammon,
            int starterWins,
            String expectedHash) {
        int[] kinds = new int[3];
        int whiteWins = 0;
        for (int game = 0; game < games; game++) {
            Position end = playGame();
            Side winner = end.hasBorneOffAll(WHITE) ? WHITE : RED;
            kinds[WinKind.of(end, winner).ordinal()]++;
            whiteWins += winner == WHITE ? 1 : 0;
        }
        assertThat(Long.toHexString(hash)).isEqualTo(expectedHash);
        assertThat(turns).isEqualTo(allTurns);
        assertThat(positions).isEqualTo(allPositions);
        assertThat(kinds).containsExactly(single, gammon, backgammon);
        assertThat(whiteWins).isEqualTo(starterWins);
    }

    private Position playGame() {
        Roll roll = roll();
        while (roll.isDouble()) {
            roll = roll();
        }
        Position position = playTurn(Position.START, WHITE, roll);
        for (Side side = RED; !position.hasBorneOffAll(side.opponent()); side = side.opponent()) {
            position = playTurn(position, side, roll());
        }
        return position;
    }

    private Position playTurn(Position position, Side side, Roll roll) {
        List<Map.Entry<byte[], Position>> results = LegalPlays.of(position, side, roll).stream()
                .map(play -> Map.entry(bytes(play.result(), side.opponent()), play.result()))
                .sorted(Map.Entry.comparingByKey(Arrays::compare))
                .toList();
        for (Map.Entry<byte[], Position> result : results) {
            for (byte value : result.getKey()) {
                hash = (hash ^ (value & 0xFF)) * 0x100000001b3L;
            }
        }
        turns++;
        positions += results.size();
        return results.get(random.below(results.size())).getValue();
    }

    private Roll roll() {
        int dice = random.below(36);
        return new Roll(dice / 6 + 1, dice % 6 + 1);
    }

    private static byte[] bytes(Position position, Side next) {
        byte[] bytes = new byte[26];
        bytes[0] = (byte) -position.checkers(next.opponent(), Position.BAR);
        for (int point = 1; point <= Position.POINTS; point++) {
            bytes[point] = (byte) (position.checkers(next, point) - position.opposing(next, point));
        }
        bytes[Position.BAR] = (byte) position.checkers(next, Position.BAR);
        return bytes;
    }
}
