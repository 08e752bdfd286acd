package org.videau.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.videau.rules.dice.SeededRandom;

/** Breaks text at random, as a slipped finger or a bad download would. */
public final class Damage {
    private static final String ALPHABET = "0123456789/:*()[];- \n\tABWabxyz=>?";

    private Damage() {}

    public static String of(String text, long seed) {
        SeededRandom random = new SeededRandom(seed);
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.below(3); edits > 0 && damaged.length() > 0; edits--) {
            int at = random.below(damaged.length());
            int end = Math.min(damaged.length(), at + 1 + random.below(80));
            char character = ALPHABET.charAt(random.below(ALPHABET.length()));
            switch (random.below(12)) {
                case 0 -> damaged.setLength(at);
                case 1 -> damaged.delete(at, end);
                case 2 -> damaged.insert(random.below(damaged.length()), damaged.substring(at, end));
                case 3 -> damaged.insert(at, String.valueOf(character).repeat(1 + random.below(12)));
                case 4 -> damaged.deleteCharAt(at);
                default ->
                    damaged.setCharAt(
                            at, Character.isDigit(damaged.charAt(at)) ? (char) ('0' + random.below(10)) : character);
            }
        }
        return damaged.toString();
    }

    /** Passes on a result or on a refusal that can be read in both languages; anything else escapes and fails. */
    public static void assertSurvives(Runnable reading) {
        try {
            reading.run();
        } catch (RefusedException refusal) {
            assertThat(refusal.reason().in(Locale.FRENCH))
                    .isNotBlank()
                    .isNotEqualTo(refusal.reason().in(Locale.ENGLISH));
        }
    }
}
