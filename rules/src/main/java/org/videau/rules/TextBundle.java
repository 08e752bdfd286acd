package org.videau.rules;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/** Texts in English and French, as {@link MessageFormat} patterns in the resource bundle of that name. */
public record TextBundle(String name) {
    private static final Pattern DE_BEFORE_AN_ARGUMENT = Pattern.compile("(?<!\\p{L})de \\{(\\d)}");
    private static final Pattern VOWEL = Pattern.compile("(?iu)[aàâäeéèêëiîïoôöœuûü]");

    /** An argument that is {@link Translatable} is put into the same language. */
    public String format(Locale locale, String key, List<?> arguments) {
        boolean french = locale.getLanguage().equals("fr");
        // Asking for the root bundle by name keeps the machine's own language from stepping in.
        String pattern = ResourceBundle.getBundle(name, french ? Locale.FRENCH : Locale.ROOT)
                .getString(key);
        Object[] values = arguments.stream()
                .map(argument -> argument instanceof Translatable text ? text.in(locale) : argument)
                .toArray();
        return french
                ? new MessageFormat(elided(pattern, values), Locale.FRENCH).format(values)
                : new MessageFormat(pattern, Locale.ENGLISH).format(values);
    }

    /** "Score d’Ann". An h or a y may be sounded, so "de" stays whole before those. */
    private static String elided(String pattern, Object[] values) {
        return DE_BEFORE_AN_ARGUMENT.matcher(pattern).replaceAll(de -> {
            int index = Integer.parseInt(de.group(1));
            return index < values.length
                            && VOWEL.matcher(String.valueOf(values[index])).lookingAt()
                    ? "d’{$1}"
                    : "$0";
        });
    }
}
