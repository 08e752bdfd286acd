package org.videau.rules;

import java.util.Locale;

/** A text whose language is chosen by whoever shows it. */
public interface Translatable {

    /** In French for a French locale, and in English for any other. */
    String in(Locale locale);
}
