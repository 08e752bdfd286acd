package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.SharedData;
import org.videau.rules.match.Score;

/** Transcripts as other programs and people really write them. */
class UntidyTranscriptsTest {
    private static final String START = """
 3 point match
 Game 1
 Ann : 0                         Bob : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
""";
    private static final String RIGHT = " ".repeat(33);

    @ParameterizedTest
    @CsvSource({
        "resigned-match.mat, 3, 1, 0, 3",
        "long-arrow.mat, 3, 1, 4, 0",
        "unused-die.mat, 1, 1, 1, 0",
        "forced.mat, 1, 1, 1, 0",
        "cut-die.mat, 1, 1, 0, 1",
        "spaced.sgf, 1, 1, 1, 0",
        "next-game-begun.sgf, 0, 2, 1, 0"
    })
    void theReferenceFilesAreReadWithNoFinding(String file, int length, int games, int left, int right)
            throws IOException {
        Replay replay = Replay.of(Transcript.read(Files.readAllBytes(SharedData.path("failing/" + file))));

        assertThat(replay.findings()).isEmpty();
        assertThat(replay.transcript().length()).isEqualTo(length);
        assertThat(replay.transcript().games()).hasSize(games);
        assertThat(replay.score()).isEqualTo(new Score(left, right));
    }

    @ParameterizedTest
    @CsvSource({
        "two-matches.mat, transcript.twoMatches, 9",
        "setpos.mat, transcript.editedBoard, 5",
        "nackgammon.mat, transcript.variant, Nackgammon"
    })
    void theOtherReferenceFilesAreRefusedWithTheirCause(String file, String key, String detail) throws IOException {
        byte[] bytes = Files.readAllBytes(SharedData.path("failing/" + file));

        assertRefused(() -> Transcript.read(bytes), key, detail);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=>", "==>", "->", "-->", "→", "to"})
    void aDoubleMayHaveAnyArrow(String arrow) {
        assertThat(replay(START + "  2) Doubles " + arrow + " 2               Drops\n      Wins 1 point")
                        .score())
                .isEqualTo(new Score(1, 0));
    }

    @Test
    void aPlayAfterAPassIsWrittenWithItsDice() {
        Replay odd = replay(START + "  2) Doubles => 2               Drops\n  3) 61: 13/7 8/7\n      Wins 1 point");

        assertThat(replay(odd.toMat()).findings()).hasSize(1);
    }

    @Test
    void halfAPlayIsOnlyForgivenInTheLosersLastTurn() {
        assertThat(replay(START + "  2) 64: 24/18\n" + RIGHT + "Wins 1 point").findings())
                .isEmpty();
        assertThat(replay(START + "  2) 64: 24/18\n      Wins 1 point").findings())
                .hasSize(1);
        assertThat(replay(START + "  2) 64: 24/19\n" + RIGHT + "Wins 1 point").findings())
                .hasSize(1);
    }

    @Test
    void anUnwrittenPlayIsStillAFindingWhenThereWasAChoice() {
        assertThat(replay(START + "  2) 64:                         21: 13/11 6/5\n      Wins 1 point")
                        .findings())
                .hasSize(1);
    }

    @Test
    void aSecondMatchIsNoticedWithOrWithoutItsHeader() {
        String first = START + "      Wins 1 point\n";

        assertRefused(() -> replay(first + first), "transcript.twoMatches", 6);
        assertRefused(
                () -> replay(first + first.replace(" 3 point match\n", "").replace("Ann", "Cyd")),
                "transcript.twoMatches",
                7);
    }

    @Test
    void diceAloneAreEnoughOnceASideBearsOffWithoutContact() throws IOException {
        String whole = Files.readString(SharedData.path("xg/match.mat"));
        String cut = whole.replace("63: 3/0 3/0", "63:")
                .replace("64: 4/0 6/0", "64:        ")
                .replace("51: 3/0 2/1", "51:");

        assertThat(cut).hasSizeLessThan(whole.length());
        assertThat(replay(cut).findings()).isEmpty();
        assertThat(replay(cut).score()).isEqualTo(replay(whole).score());
        assertThat(replay(replay(cut).toMat()).toMat()).isEqualTo(replay(cut).toMat());
    }

    @Test
    void utf16WithoutItsMarkIsToldHowToSave() {
        assertRefused(() -> Transcript.read(START.getBytes(UTF_16LE)), "text.notPlain");
    }

    @Test
    void aRaccoonIsWrittenWithItsTakeAndReadsBack() {
        Replay session = replay(
                START.replace("3 point", "0 point")
                        + "  2)  Doubles => 2                Beavers => 4\n  3)  Raccoons => 8\n  4) 61: 13/7 8/7\n      Wins 8 points");

        assertThat(session.toMat()).containsPattern("Raccoons => 8 +Takes");
        assertThat(replay(session.toMat()).findings()).isEmpty();
        assertThat(replay(session.toMat()).toMat()).isEqualTo(session.toMat());
    }

    private static Replay replay(String text) {
        return Replay.of(Transcript.read(text.getBytes(UTF_8)));
    }
}
