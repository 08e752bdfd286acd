package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.rules.Refusals.assertRefused;

import org.junit.jupiter.api.Test;

class TranscriptLimitTest {
    @Test
    void aSmallFileWithEndlessTurnsIsRefusedBeforeItIsReplayed() {
        byte[] file = ("(;GM[6]" + ";B[11]".repeat(20_000) + ")").getBytes(UTF_8);
        assertRefused(() -> Transcript.read(file), "transcript.tooManyTurns", 20_000);
    }
}
