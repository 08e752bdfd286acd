package org.videau.rules;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** Texts in English and French, as {@link MessageFormat} patterns in the resource bundle of that name. */
public record TextBundle(String name) {

    /** An argument that is {@link Translatable} is put into the same language. */
    public String format(Locale locale, String key, List<?> arguments) {
        boolean french = locale.getLanguage().equals("fr");
        // Asking for the root bundle by name keeps the machine's own language from stepping in.
        String pattern = ResourceBundle.getBundle(name, french ? Locale.FRENCH : Locale.ROOT)
                .getString(key);
        return new MessageFormat(pattern, french ? Locale.FRENCH : Locale.ENGLISH)
                .format(arguments.stream()
                        .map(argument -> argument instanceof Translatable text ? text.in(locale) : argument)
                        .toArray());
    }
}
