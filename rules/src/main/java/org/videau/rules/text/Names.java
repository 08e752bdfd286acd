package org.videau.rules.text;

import java.text.Collator;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** How people's names are tidied, compared and sorted. */
public final class Names {
    private static final Collator FRENCH = Collator.getInstance(Locale.FRENCH);
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\uFEFF\\u00AD]");
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern HEAP_OF_MARKS =
            Pattern.compile("(?<kept>[\\p{M}\\uFF9E\\uFF9F]{30})[\\p{M}\\uFF9E\\uFF9F]+");
    private static final String STROKED = "ŁłØøĐđĦħı";
    private static final String UNSTROKED = "LlOoDdHhi";
    private static final int LONGEST_SEARCH = 200;
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private static final Pattern FORMULA_START = Pattern.compile("(^|[,;\t])(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private static final Pattern FORMULA_GUARD = Pattern.compile("(^|[,;\t])'(?=[\\s\"]*[=+\\-@＝＋－＠])");

    /** French dictionary order: accents and capitals only break ties. */
    public static final Comparator<String> ORDER =
            Comparator.<String, String>comparing(Names::withoutStrokes, FRENCH).thenComparing(FRENCH);

    private Names() {}

    /** Composed accents, single spaces, and nothing invisible. */
    public static String tidy(String text) {
        String visible = INVISIBLE.matcher(normalise(text, Normalizer.Form.NFC)).replaceAll("");
        return SPACES.matcher(visible).replaceAll(" ").strip();
    }

    /** Lower-case words without accents or punctuation, for comparing and searching. */
    public static String fold(String text) {
        String bare = MARKS.matcher(normalise(text, Normalizer.Form.NFKD)).replaceAll("");
        String plain = withoutStrokes(bare)
                .toLowerCase(Locale.ROOT)
                .replace("œ", "oe")
                .replace("æ", "ae")
                .replace("ß", "ss");
        return SEPARATORS.matcher(plain).replaceAll(" ").strip();
    }

    /** Whether each typed word occurs in the name, accents or not. */
    public static boolean matches(String name, String typed) {
        return Arrays.stream(fold(typed.substring(0, Math.min(typed.length(), LONGEST_SEARCH)))
                        .split(" "))
                .allMatch(fold(name)::contains);
    }

    /**
     * For a cell of a CSV file: with an apostrophe before whatever a spreadsheet would run as a formula, even one that
     * splits the file at another separator.
     */
    public static String withoutFormulas(String text) {
        return FORMULA_START.matcher(text).replaceAll("$1'");
    }

    /** The text that {@link #withoutFormulas} was given. */
    public static String withoutFormulaGuards(String text) {
        return FORMULA_GUARD.matcher(text).replaceAll("$1");
    }

    /** Unicode does not split these letters into a base and an accent, so a collator puts them after Z. */
    private static String withoutStrokes(String text) {
        String plain = text;
        for (int index = 0; index < STROKED.length(); index++) {
            plain = plain.replace(STROKED.charAt(index), UNSTROKED.charAt(index));
        }
        return plain;
    }

    /** Sorting the accents on one letter takes quadratic time, and no script stacks more than a few. */
    private static String normalise(String text, Normalizer.Form form) {
        return Normalizer.normalize(HEAP_OF_MARKS.matcher(text).replaceAll("${kept}"), form);
    }
}
