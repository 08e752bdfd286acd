package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class TranscriptLimitTest {
    @Test
    void aSmallFileWithEndlessTurnsIsRefusedBeforeItIsReplayed() {
        byte[] file = ("(;GM[6]" + ";B[11]".repeat(20_000) + ")").getBytes(UTF_8);
        assertThatThrownBy(() -> Transcript.read(file)).hasMessageContaining("more than 20000 turns");
    }
}
