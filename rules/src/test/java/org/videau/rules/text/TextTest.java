package org.videau.rules.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final String NAMES = "Hélène;François Cœurdevey\nÉtienne;Inès Müller\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252", "x-MacRoman"})
    void readsTheUsualEncodingsAndLineEnds(String encoding) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThat(PlainText.decode(NAMES.replace("\n", lineEnd).getBytes(Charset.forName(encoding))))
                    .isEqualTo(NAMES);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoé D’Almeida", "HÉLÈNE", "Émile", "Peña", "Søren", "Ángel"})
    void oneAccentIsEnoughToKeepWindowsText(String name) {
        assertThat(PlainText.decode(name.getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(name);
    }

    @Test
    void namesSortAndMatchAsFrenchSpeakersExpect() {
        assertThat(Stream.of("Zoé", "Étienne", "eva", "Denis").sorted(Names.ORDER))
                .containsExactly("Denis", "Étienne", "eva", "Zoé");
        assertThat(Names.matches("François Cœurdevey", "coeur FRANC")).isTrue();
        assertThat(Names.matches("François Cœurdevey", "franz")).isFalse();
        assertThat(Names.tidy(" Zoe\u0301\u00A0 Roux\u200B")).isEqualTo("Zoé Roux");
    }
}
