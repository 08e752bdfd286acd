package org.videau.app.access;

import org.videau.rules.text.Names;

/** Checks on what people type. */
public final class Typed {
    public static final int MAX_LENGTH = 100;

    private Typed() {}

    /** The text tidied. {@code field} is the key of its label. */
    public static String optional(String text, String field) {
        return atMost(Names.tidy(text), MAX_LENGTH, field);
    }

    public static String atMost(String text, int length, String field) {
        if (text.length() > length) {
            throw ProblemException.invalid("problem.tooLong", Phrase.of(field), length);
        }
        return text;
    }

    public static String required(String text, String field) {
        String tidy = optional(text, field);
        if (tidy.isEmpty()) {
            throw ProblemException.invalid("problem.missing", Phrase.of(field));
        }
        return tidy;
    }
}
