package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.videau.rules.Refusals.assertRefused;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.Damage;
import org.videau.rules.Rule;
import org.videau.rules.match.Score;

class ReplayTest {
    private static final String MATCH = """
            ; [Player 1 "Bea"]
            3 point match

             Game 1
             Ann 2 : 0                       Bea,1520 : 0
              1)                             31: 8/5 6/5
              2) 62: 24/18 13/11             64: 13/7* 24/20
              3) 66: Cannot Move              Doubles => 2
              4)  Takes                      21: ???
                  Wins 2 points

             Game 2
             Ann 2 : 2                       Bea,1520 : 0
              1) 65: 24/13                   55: 13/3(2)
              2) 42: 8/4, 6/4
                                              Wins 1 point

             Game 3
             Ann 2 : 2                       Bea,1520 : 1
              1) 61: 13/7 8/7                 Doubles => 2
              2)  Drops                       Wins 1 point
            """;

    private static final String SGF = """
            (;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[Ann \\[2\\]]PB[Bea]RU[Crawford]RE[B+1]
            ;B[31qtst]C[a comment (with ;W[brackets\\]]
            ;W[62xrmk]
            (;B[double];W[drop])(;B[64lrae]))
            """;

    @Test
    void readsAMatchAndWritesItBack() {
        Replay replay = replay(MATCH);
        assertThat(replay.findings()).isEmpty();
        assertThat(List.of(replay.transcript().left(), replay.transcript().right()))
                .containsExactly("Ann 2", "Bea");
        assertThat(replay.score()).isEqualTo(new Score(2, 2));
        assertThat(replay.winner()).isEmpty();
        assertThat(replay.toMat())
                .contains("13/7*", " Doubles => 2")
                .isEqualTo(replay(replay.toMat()).toMat());
    }

    @Test
    void readsTheMainLineOfAnSgfFile() {
        Replay replay = replay(SGF);
        assertThat(replay.findings()).isEmpty();
        assertThat(replay.transcript().left()).isEqualTo("Ann [2]");
        assertThat(replay.score()).isEqualTo(new Score(0, 1));
        assertThat(replay.frames()).hasSize(5);
    }

    @ParameterizedTest(name = "{1} is found on line {2} under {3}")
    @CsvSource(delimiter = '|', textBlock = """
            31: 8/5 6/5      | 32: 8/5 6/5      | 6  | R06
            62: 24/18 13/11  | 62: 24/18        | 7  | R09
            66: Cannot Move  | 64: Cannot Move  | 8  | R09
            42: 8/4, 6/4     | Doubles => 2     | 15 | R23
            21: ???          | Doubles => 4     | 9  | R21
            Move              Doubles => 2 | Move              Doubles => 4 | 8 | R21
            Drops                       Wins 1 point | Drops                       Wins 2 point | 21 | R21
            Bea,1520 : 1     | Bea,1520 : 2     | 19 | R22
            42: 8/4, 6/4     | '                            42: 8/4 6/4' | 15 | R04
            """)
    void findsAFaultOnItsLineAndCarriesOn(String right, String wrong, int line, Rule rule) {
        Replay replay = replay(MATCH.replace(right, wrong));
        assertThat(replay.findings()).extracting(Finding::line, Finding::rule).containsExactly(tuple(line, rule));
        assertThat(replay.transcript().games()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4016})
    void theLastGameMayBeWrittenAsAnExporterLikes(int points) {
        Replay replay = replay(MATCH.substring(0, MATCH.indexOf("  1) 61")) + "  1) 61: 13/7 8/7\n      Wins " + points
                + " points and the match");
        assertThat(replay.findings()).isEmpty();
        assertThat(replay.winner()).contains(WHITE);
    }

    @Test
    void saysWhereAFileStopsMakingSense() {
        assertRefused(() -> replay("Dear club,\nsee you on Tuesday."), "transcript.noHeader", 2);
        assertRefused(() -> replay(MATCH.substring(0, MATCH.indexOf("  2) 42"))), "transcript.cutShort", 14, 2);
        assertRefused(
                () -> replay(MATCH.substring(0, MATCH.indexOf("3(2)") - 1)), "transcript.unreadable", 14, "55: 13");
        assertRefused(() -> replay(SGF.substring(0, SGF.indexOf("xrmk"))), "transcript.cutShort", 3);
        assertRefused(() -> Transcript.read(new byte[(5 << 20) + 1]), "transcript.tooLarge", 5);
    }

    @Property(tries = 6000, seed = "6")
    void aDamagedFileGivesAResultOrARefusal(@ForAll @LongRange(max = 1L << 40) long seed, @ForAll boolean sgf) {
        Damage.assertSurvives(() -> replay(Damage.of(sgf ? SGF : MATCH, seed)).toMat());
    }

    private static Replay replay(String text) {
        return Replay.of(Transcript.read(text.getBytes(UTF_8)));
    }
}
