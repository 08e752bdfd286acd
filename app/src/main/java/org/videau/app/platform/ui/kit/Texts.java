package org.videau.app.platform.ui.kit;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Supplier;
import org.springframework.context.i18n.LocaleContext;
import org.springframework.context.i18n.LocaleContextHolder;
import org.videau.app.platform.text.LocalizedText;
import org.videau.rules.Translatable;

/** Words, dates and numbers in the language of the current screen, or else of the request. */
public final class Texts {
    private Texts() {}

    /** What a screen's title ends in. */
    @FunctionalInterface
    public interface Site {
        String name();
    }

    public static Locale locale() {
        UI screen = UI.getCurrent();
        if (screen != null) {
            return screen.getLocale();
        }
        return LocaleContextHolder.getLocaleContext() == null ? Locale.ENGLISH : LocaleContextHolder.getLocale();
    }

    /** For a drawing that is made outside any screen. */
    public static <T> T in(Locale language, Supplier<T> drawing) {
        LocaleContext outer = LocaleContextHolder.getLocaleContext();
        LocaleContextHolder.setLocale(language);
        try {
            return drawing.get();
        } finally {
            LocaleContextHolder.setLocaleContext(outer);
        }
    }

    public static String tr(String key, Object... arguments) {
        return LocalizedText.of(key, arguments).in(locale());
    }

    public static String tr(Translatable text) {
        return text.in(locale());
    }

    public static String title(String page) {
        Site site = UI.getCurrent() == null ? null : ComponentUtil.getData(UI.getCurrent(), Site.class);
        return title(page, site == null ? "Videau" : site.name());
    }

    public static String title(String page, String site) {
        return page.equals(site) ? page : page + " · " + site;
    }

    public static String date(LocalDate date) {
        return dayOfMonth(date)
                + DateTimeFormatter.ofPattern(" MMMM yyyy", locale()).format(date);
    }

    private static String dayOfMonth(LocalDate date) {
        return date.getDayOfMonth() == 1 ? tr("date.first") : String.valueOf(date.getDayOfMonth());
    }

    /** The time alone for today, and with its day otherwise. */
    public static String moment(Instant instant, Clock clock) {
        ZonedDateTime local = instant.atZone(clock.getZone());
        boolean today = local.toLocalDate().equals(LocalDate.now(clock));
        return DateTimeFormatter.ofPattern(today ? "HH:mm" : "HH:mm, EEEE d MMMM", locale())
                .format(local);
    }

    public static String dateAndTime(Instant instant, Clock clock) {
        return dateAndTime(LocalDateTime.ofInstant(instant, clock.getZone()));
    }

    public static String dateAndTime(LocalDateTime time) {
        return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", locale()).format(time);
    }

    /** Up to two decimals and no thousands separator, as ratings and tie-breaks are written. */
    public static String number(double value) {
        return new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(locale())).format(value);
    }

    public static String shortDate(LocalDate date) {
        return DateTimeFormatter.ofPattern("d MMM yyyy", locale()).format(date);
    }

    public static String time(LocalTime time) {
        return DateTimeFormatter.ofPattern("HH:mm").format(time);
    }

    /** "Saturday 5 June". */
    public static String day(LocalDate date) {
        return DateTimeFormatter.ofPattern("EEEE '" + dayOfMonth(date) + "' MMMM", locale())
                .format(date);
    }

    public static String days(LocalDate first, LocalDate last) {
        return first.equals(last)
                ? date(first)
                : (YearMonth.from(first).equals(YearMonth.from(last)) ? dayOfMonth(first) : date(first)) + " – "
                        + date(last);
    }
}
