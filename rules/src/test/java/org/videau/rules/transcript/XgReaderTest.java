package org.videau.rules.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.videau.rules.RefusedException;
import org.videau.rules.SharedData;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.match.Score;
import org.videau.rules.notation.PlayNotation;

class XgReaderTest {
    private static final Replay SHORT = Replay.of(Transcript.parse("""
        3 point match
        Game 1
        Zoé 王 : 0                      Bob : 0
          1) 31: 8/5 6/5                 42: 8/4 6/4
          2) Doubles => 2                Takes
          3) 62: 24/18 13/11             61: 13/7* 8/7
                                         Wins 2 points
        Game 2
        Zoé 王 : 0                      Bob : 2
          1)                             65: 24/13
              Wins 3 points
        """));
    private static final Position OPENED = SHORT.frames().get(0).after();

    @Test
    void theSampleGivesTheSameActionsAsItsText() throws IOException {
        Replay binary = read(Files.readAllBytes(SharedData.path("xg/match.xg")));
        Replay text = read(Files.readAllBytes(SharedData.path("xg/match.mat")));

        assertThat(binary.findings()).isEmpty();
        assertThat(binary.score()).isEqualTo(new Score(9, 2));
        assertThat(games(binary)).isEqualTo(games(text));
    }

    @Test
    void namesCubeActionsAndResultsComeThrough() throws IOException {
        assertThat(games(read(XgFile.of(SHORT).bytes())))
                .isEqualTo(games(SHORT))
                .contains("Zoé 王");
    }

    @Test
    void anUnlimitedSessionHasItsBeaversAndRaccoons() throws IOException {
        Replay session = read(opened(99_999).doubles(RED, 2, 2, 1).wins(RED, 8).bytes());

        assertThat(session.findings()).isEmpty();
        assertThat(session.toMat()).containsSubsequence("0 point match", "Beavers => 4", "Raccoons => 8", "Wins 8");
    }

    @Test
    void aBoardThatWasEditedMakesTheLastPlayIllegal() throws IOException {
        Position edited = OPENED.move(WHITE, new Move(13, 9));
        Position after = edited.move(RED, new Move(24, 13));
        Replay replay = read(opened(1)
                .play(RED, new Roll(6, 5), List.of(new Move(24, 13)), edited, after)
                .wins(RED, 1)
                .bytes());

        assertThat(replay.findings()).extracting(Finding::line).containsExactly(1);
        assertThat(replay.frames().get(1).after()).isEqualTo(after);
    }

    @Test
    void aVariantASetUpBoardAndAnUnfinishedGameAreRefusedWithTheirCause() {
        XgFile nack = opened(1);
        nack.records().get(0).putInt(96, 1);
        XgFile position =
                new XgFile(1, "a", "b").game(1, Score.LOVE_ALL).play(RED, new Roll(6, 5), List.of(), OPENED, OPENED);

        assertRefused(() -> read(nack.bytes()), "transcript.variant", "Nackgammon");
        assertRefused(() -> read(position.bytes()), "transcript.xgPosition");
        assertRefused(() -> read(opened(1).bytes()), "transcript.cutShort");
    }

    @Test
    void aMatchThatWasSavedDuringAGameGivesThoseBeforeIt() throws IOException {
        assertThat(read(opened(5).wins(WHITE, 1).game(2, new Score(1, 0)).bytes())
                        .score())
                .isEqualTo(new Score(1, 0));
    }

    @Test
    void aSmallFileThatUnpacksWithoutEndIsRefused() {
        XgFile bomb = opened(1);
        bomb.records()
                .addAll(Collections.nCopies(41_000, ByteBuffer.allocate(2560).put(8, (byte) 2)));

        assertRefused(() -> read(bomb.bytes()), "transcript.tooManyTurns");
    }

    @Test
    void aFileThatIsCutShortOrChangedIsNeverMisread() throws IOException {
        byte[] whole = XgFile.of(SHORT).bytes();
        for (int size = 4; size < whole.length; size++) {
            byte[] cut = Arrays.copyOf(whole, size);
            assertRefused(() -> read(cut), "transcript.damagedXg");
            byte[] changed = whole.clone();
            changed[size] ^= (byte) 0x81;
            assertThat(readOrRefused(changed).orElse(games(SHORT))).isEqualTo(games(SHORT));
        }
    }

    @Test
    void anyRecordsAreReadOrRefused() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            XgFile file = XgFile.of(SHORT);
            for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
                ByteBuffer fields =
                        file.records().get(random.nextInt(file.records().size()));
                if (random.nextBoolean()) {
                    fields.put(8 + random.nextInt(100), (byte) (random.nextInt(9) - 3));
                } else {
                    fields.putInt(12 + 4 * random.nextInt(24), random.nextInt() >> random.nextInt(32));
                }
            }
            refused += readOrRefused(file.bytes()).isEmpty() ? 1 : 0;
        }
        assertThat(refused).isBetween(300, 2700);
    }

    private static XgFile opened(int length) {
        return new XgFile(length, "Ann", "Bob")
                .game(1, Score.LOVE_ALL)
                .play(WHITE, new Roll(3, 1), PlayNotation.parse("8/5 6/5"), Position.START, OPENED);
    }

    private static Optional<String> readOrRefused(byte[] file) {
        Replay replay;
        try {
            replay = read(file);
        } catch (RefusedException refusal) {
            return Optional.empty();
        }
        // What is taken is stored as text, and must be readable there.
        assertThat(Transcript.parse(replay.toMat()).games())
                .hasSameSizeAs(replay.transcript().games());
        return Optional.of(games(replay));
    }

    private static Replay read(byte[] file) {
        return Replay.of(Transcript.read(file));
    }

    private static String games(Replay replay) {
        return replay.toMat().replaceAll("(?m)^;.*\n", "");
    }
}
