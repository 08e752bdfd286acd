package org.videau.rules.season;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;

/** Season points as people type and read them. They are exact to four decimals, and have no trailing zero, so equal ones are equal. */
public final class Decimals {
    public static final int MOST = 4;

    private static final int MOST_IN_A_LIST = 128;
    private static final int MOST_QUOTED = 30;
    private static final Pattern NUMBER =
            Pattern.compile("(?<number>\\d{1,4}([.,]\\d{1,4})?|[.,]\\d{1,4})(?<percent> ?%)?");
    private static final Pattern ONE_COMMA = Pattern.compile("(\\d{1,4}),([1-9]\\d{0,3})");

    private Decimals() {}

    public static BigDecimal tidy(BigDecimal number) {
        return rounded(number, MOST);
    }

    static BigDecimal rounded(BigDecimal number, int decimals) {
        BigDecimal bare = number.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
        return bare.scale() < 0 ? bare.setScale(0) : bare;
    }

    static List<BigDecimal> tidy(List<BigDecimal> numbers) {
        return numbers.stream().map(Decimals::tidy).toList();
    }

    static BigDecimal sum(Stream<BigDecimal> numbers) {
        return tidy(numbers.reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** Such as 3, 0.8, 0,8 or 20%. A refusal names {@code where} it was typed. */
    public static BigDecimal read(String typed, Object where) {
        String text = Names.tidy(typed);
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            throw new RefusedException(
                    "scoring.notANumber",
                    where,
                    text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "…" : text);
        }
        return tidy(new BigDecimal(number.group("number").replace(',', '.'))
                .movePointLeft(number.group("percent") == null ? 0 : 2));
    }

    /** Such as "10, 7, 5", "10,7,5" or "1,75 / 0,88". "10,7" could be one number or two, and is refused. */
    public static List<BigDecimal> readList(String typed, Object where) {
        String text = Names.tidy(typed);
        if (readsBothWays(text)) {
            throw new RefusedException("scoring.oneOrTwo", where, text.replace(',', '.'), text.replace(",", " / "));
        }
        return readNumbers(text, where);
    }

    /** As {@link #readList}, where a lone comma is a decimal mark. */
    static List<BigDecimal> readNumbers(String typed, Object where) {
        String text =
                Names.tidy(typed).replaceAll(",( |$)", " ").replace(" %", "%").strip();
        boolean commasPart =
                text.matches("[\\d.,%]*") && (text.contains(".") || text.contains("%,") || text.split(",").length > 2);
        List<String> parts = Stream.of(text.split(commasPart ? "," : "[ ;/|]"))
                .filter(part -> !part.isEmpty())
                .toList();
        if (parts.size() > MOST_IN_A_LIST) {
            throw new RefusedException("scoring.tooManyPlaces", where, MOST_IN_A_LIST);
        }
        return parts.stream()
                .map(part -> part.matches("[-–—]") ? BigDecimal.ZERO : read(part, where))
                .toList();
    }

    /** No club gives more for second place than for first, so 1,75 is one number. */
    private static boolean readsBothWays(String text) {
        Matcher two = ONE_COMMA.matcher(text);
        return two.matches() && Integer.parseInt(two.group(2)) <= Integer.parseInt(two.group(1));
    }

    public static String write(BigDecimal number, Locale locale) {
        return tidy(number)
                .toPlainString()
                .replace('.', DecimalFormatSymbols.getInstance(locale).getDecimalSeparator());
    }

    /** What {@link #readList} reads back. */
    public static String write(List<BigDecimal> numbers, Locale locale) {
        String text = numbers.stream().map(number -> write(number, locale)).collect(joining(" / "));
        return readsBothWays(text) ? text.replace(',', '.') : text;
    }
}
