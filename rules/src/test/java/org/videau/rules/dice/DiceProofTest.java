package org.videau.rules.dice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.videau.rules.Message;
import org.videau.rules.board.Roll;

class DiceProofTest {
    private static final DiceKey KEY = new DiceKey("seed", "w", "r");

    @Test
    void theDocumentedExampleHolds() {
        assertThat(DiceKey.commitment("seed"))
                .isEqualTo("19b25856e1c150ca834cffc8b59b23adbd0ec0389e58eb22b3b64768098d002b");
        assertThat(LongStream.rangeClosed(1, 4)
                        .mapToObj(KEY::roll)
                        .map(Roll::toString)
                        .collect(joining(" ")))
                .isEqualTo("56 64 21 26");
    }

    @Test
    void aProofPassesUntilARollOrTheSeedIsAltered() {
        String text = new DiceProof(
                        DiceKey.commitment("seed"),
                        KEY,
                        LongStream.rangeClosed(1, 50).mapToObj(KEY::roll).toList())
                .text();
        assertThat(DiceProof.parse(text.replace("\n", "\r\n")).fault()).isEmpty();
        assertThat(DiceProof.parse(text.replace("seed: seed", "seed: other"))
                        .fault()
                        .orElseThrow()
                        .key())
                .isEqualTo("dice.wrongSeed");
        assertThat(DiceProof.parse(text.replace("rolls: " + KEY.roll(1), "rolls: " + KEY.roll(2)))
                        .fault()
                        .orElseThrow()
                        .toString())
                .contains("Roll 1 ");
        assertRefused(() -> DiceProof.parse("seed: x"), "dice.missingField", "commitment");
    }

    @Test
    void aProofWithNoRollProvesNothing() {
        assertThat(new DiceProof(DiceKey.commitment("seed"), new DiceKey("seed", "white", "red"), List.of()).fault())
                .contains(Message.of("dice.noRolls"));
    }
}
