package org.videau.app.access;

import org.videau.rules.text.Names;

/** Checks on what people type. */
public final class Typed {
    public static final int MAX_LENGTH = 100;

    private Typed() {}

    /** The text tidied. {@code field} is the key of its label. */
    public static String optional(String text, String field) {
        String tidy = Names.tidy(text);
        if (tidy.length() > MAX_LENGTH) {
            throw ProblemException.invalid("problem.tooLong", Phrase.of(field), MAX_LENGTH);
        }
        return tidy;
    }

    public static String required(String text, String field) {
        String tidy = optional(text, field);
        if (tidy.isEmpty()) {
            throw ProblemException.invalid("problem.missing", Phrase.of(field));
        }
        return tidy;
    }
}
