package org.videau.simulator.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Board;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.WinKind;

class SearchTest {
    private final Search search = new Search(Weights.shipped());

    @Test
    void theChancesAddUpAndAnImpossibleGammonHasNone() {
        inRandomGames(board -> {
            Position position = board.position();
            Endings endings =
                    search.outlook(position, board.onRoll(), 0, Stakes.POINTS).endings();

            assertThat(endings.win() + endings.opposite().win()).isCloseTo(1, within(1e-5));
            if (position.checkers(board.onRoll(), Position.OFF) > 0) {
                assertThat(endings.loseGammon() + endings.loseBackgammon()).isZero();
            }
        });
    }

    @Test
    void aFinishedGameIsWorthWhatTheRulesSay() {
        for (Map<Integer, Integer> loser :
                List.of(Map.of(25, 14), Map.of(18, 15), Map.of(19, 1, 6, 14), Map.of(25, 1, 6, 14))) {
            Position position = Position.of(Map.of(), loser);

            assertThat(search.outlook(position, RED, 2, Stakes.POINTS).endings().equity())
                    .isEqualTo(-WinKind.of(position, WHITE).points());
        }
    }

    @Test
    void neitherColourIsJudgedDifferently() {
        inRandomGames(board -> {
            Position position = board.position();
            Position swapped = Position.of((side, point) -> position.checkers(side.opponent(), point));

            assertThat(search.outlook(swapped, board.onRoll().opponent(), 0, Stakes.POINTS))
                    .isEqualTo(search.outlook(position, board.onRoll(), 0, Stakes.POINTS));
        });
    }

    @Test
    void lookingAheadAveragesTheBestPlayOfEachRoll() {
        Position position = Position.of(Map.of(6, 2, 4, 1, 1, 2), Map.of(5, 3, 2, 2));
        Outlook outlook = search.outlook(position, WHITE, 2, Stakes.POINTS);

        assertThat(outlook.endings().win())
                .isCloseTo(
                        search.outlook(position, WHITE, 0, Stakes.POINTS)
                                .endings()
                                .win(),
                        within(1e-6));
        assertThat(outlook.after(new Roll(6, 6)).pips()).isEqualTo(19);
        assertThat(outlook.after(new Roll(1, 2)).after(new Roll(1, 1)).pips()).isEqualTo(15);
    }

    @Test
    void shotsAreCountedAsIfEachRollWerePlayed() {
        Shots shots = new Shots();
        int[] counted = new int[2];
        inRandomGames(board -> {
            Position position = board.position();
            Side side = board.onRoll();
            int hitting = Roll.distinct().stream()
                    .filter(roll -> LegalPlays.of(position, side, roll).stream()
                            .anyMatch(play -> play.result().checkers(side.opponent(), Position.BAR)
                                    > position.checkers(side.opponent(), Position.BAR)))
                    .mapToInt(roll -> roll.isDouble() ? 1 : 2)
                    .sum();
            shots.count(board, side);

            // The masks overlook the duty to play both dice, which can forbid a hit.
            assertThat(shots.hits).as("%s", position).isGreaterThanOrEqualTo(hitting);
            counted[shots.hits == hitting ? 0 : 1]++;
        });
        assertThat(counted[1]).isLessThan(counted[0] / 50);
    }

    @Test
    void choosingAPlayAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Board board = new Board(Position.START, WHITE);
        SeededRandom random = new SeededRandom(2);
        search.outlook(Position.of(Map.of(1, 1), Map.of(1, 1)), WHITE, 0, Stakes.POINTS);
        long least = Long.MAX_VALUE;
        // The least of a few games, since the first loads classes.
        for (int game = 0; game < 5; game++) {
            board.reset(Position.START, WHITE);
            long before = threads.getCurrentThreadAllocatedBytes();
            while (!board.isOver()) {
                board.play(search.best(board, board.roll(random.die(), random.die()), Stakes.POINTS));
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void weightsComeBackAsWrittenAndDamageIsRefused() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Weights.shipped().write(out);
        byte[] bytes = out.toByteArray();

        assertThat(bytes.length).isLessThan(2_000_000);
        assertThat(new Search(Weights.read(new ByteArrayInputStream(bytes)))
                        .outlook(Position.START, WHITE, 1, Stakes.POINTS))
                .isEqualTo(search.outlook(Position.START, WHITE, 1, Stakes.POINTS));
        assertThatThrownBy(() -> Weights.read(new ByteArrayInputStream(bytes, 0, 5000)))
                .hasMessageContaining("cut short");
        bytes[5000]++;
        assertThatThrownBy(() -> Weights.read(new ByteArrayInputStream(bytes))).hasMessageContaining("damaged");
    }

    private static void inRandomGames(Consumer<Board> check) {
        SeededRandom random = new SeededRandom(9);
        for (int game = 0; game < 12; game++) {
            Board board = new Board(Position.START, WHITE);
            while (!board.isOver()) {
                check.accept(board);
                board.play(random.below(board.roll(random.die(), random.die())));
            }
        }
    }
}
