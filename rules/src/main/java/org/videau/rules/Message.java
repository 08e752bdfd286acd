package org.videau.rules;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A sentence whose language is chosen by whoever shows it. An argument may be another message. */
public record Message(String key, List<Object> arguments) {
    private static final String BUNDLE = "org.videau.rules.messages";

    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** The sentence in French for a French locale, and in English for any other. */
    public String in(Locale locale) {
        // Asking for the root bundle by name keeps the machine's own language from stepping in.
        Locale language = locale.getLanguage().equals("fr") ? Locale.FRENCH : Locale.ROOT;
        Object[] words = arguments.stream()
                .map(argument -> argument instanceof Message inner ? inner.in(locale) : argument.toString())
                .toArray();
        return MessageFormat.format(ResourceBundle.getBundle(BUNDLE, language).getString(key), words);
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}
