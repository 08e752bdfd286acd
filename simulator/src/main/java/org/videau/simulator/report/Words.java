package org.videau.simulator.report;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The wording of reports, in French for a French locale and otherwise in English. */
public record Words(Locale locale) {
    public static final Words ENGLISH = new Words(Locale.ENGLISH);

    public String of(String key, Object... arguments) {
        boolean french = locale.getLanguage().equals("fr");
        String pattern = ResourceBundle.getBundle("org.videau.simulator.report", french ? Locale.FRENCH : Locale.ROOT)
                .getString(key);
        return new MessageFormat(pattern, french ? Locale.FRENCH : Locale.ENGLISH).format(arguments);
    }

    public String percent(double share) {
        return of("unit.percent", 100 * share);
    }
}
