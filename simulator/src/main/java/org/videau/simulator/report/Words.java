package org.videau.simulator.report;

import java.util.Arrays;
import java.util.Locale;
import org.videau.rules.TextBundle;

/** The wording of reports, in French for a French locale and otherwise in English. */
public record Words(Locale locale) {
    public static final Words ENGLISH = new Words(Locale.ENGLISH);

    private static final TextBundle TEXTS = new TextBundle("org.videau.simulator.report");

    public String of(String key, Object... arguments) {
        return TEXTS.format(locale, key, Arrays.asList(arguments));
    }

    public String percent(double share) {
        return of("unit.percent", 100 * share);
    }
}
