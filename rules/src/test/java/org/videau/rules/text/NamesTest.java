package org.videau.rules.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void aHeapOfAccentsIsCutShortAndRealOnesAreKept() {
        String heap = "a" + "\u0301".repeat(5000) + "\u0316".repeat(5000);
        assertThat(Names.tidy(heap)).hasSize(30);
        assertThat(Names.fold(heap)).isEqualTo("a");
        assertThat(Names.tidy("Nguye\u0302\u0303n")).isEqualTo("Nguyễn");
    }

    @Test
    void onlyTheStartOfAnEndlessSearchCounts() {
        assertThat(Names.matches("Zoé Roux", "zoe ".repeat(50) + "martin")).isTrue();
        assertThat(Names.matches("Zoé Roux", "zoe martin")).isFalse();
    }

    @Test
    void aLetterWithAStrokeSortsWithItsPlainLetter() {
        List<String> sorted = List.of("Đorđe", "Élise", "Lucas", "Łukasz", "Marc", "Øystein", "Paul", "Zacharie");

        assertThat(sorted).isSortedAccordingTo(Names.ORDER);
    }
}
