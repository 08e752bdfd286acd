package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.videau.rules.SharedData;
import org.videau.rules.match.Score;

/** Records from six programs, against the results that GNU Backgammon and the files themselves give. */
class RealTranscriptsTest {
    private static final Pattern ILLEGAL_PLAY = Pattern.compile("line (\\d+) (?:[Ii]llegal play|no move recorded)");

    @TestFactory
    Stream<DynamicTest> replaysEveryFile() throws IOException {
        return Files.readAllLines(SharedData.path("transcripts/EXPECTED.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row)));
    }

    private static void check(String[] row) throws IOException {
        Replay replay = Replay.of(Transcript.read(Files.readAllBytes(SharedData.path("transcripts/" + row[0]))));
        assertThat(replay.transcript().length()).isEqualTo(Integer.parseInt(row[2]));
        assertThat(replay.transcript().games()).hasSize(Integer.parseInt(row[3]));
        if (!row[1].equals("irregular")) {
            assertThat(replay.findings()).isEmpty();
            assertThat(replay.score()).isEqualTo(new Score(Integer.parseInt(row[4]), Integer.parseInt(row[5])));
        }
        List<Integer> leads = ILLEGAL_PLAY
                .matcher(row[6])
                .results()
                .map(lead -> Integer.valueOf(lead.group(1)))
                .toList();
        assertThat(replay.findings()).extracting(Finding::line).containsAll(leads);

        Replay exported = Replay.of(Transcript.read(replay.toMat().getBytes(UTF_8)));
        assertThat(exported.score()).isEqualTo(replay.score());
        assertThat(exported.frames())
                .extracting(Frame::after)
                .isEqualTo(replay.frames().stream().map(Frame::after).toList());
    }
}
