package org.videau.app.access;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.videau.rules.Message;

/** A text of the application whose language is chosen by whoever shows it. */
public record Phrase(String key, List<Object> arguments) {

    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }

    public String in(Locale locale) {
        boolean french = locale.getLanguage().equals("fr");
        String pattern = ResourceBundle.getBundle("org.videau.app.texts", french ? Locale.FRENCH : Locale.ROOT)
                .getString(key);
        return new MessageFormat(pattern, french ? Locale.FRENCH : Locale.ENGLISH)
                .format(arguments.stream()
                        .map(argument -> translate(argument, locale))
                        .toArray());
    }

    private static Object translate(Object argument, Locale locale) {
        if (argument instanceof Phrase phrase) {
            return phrase.in(locale);
        }
        return argument instanceof Message message ? message.in(locale) : argument;
    }
}
