package org.videau.app.platform.ui.kit;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.binder.Binder;
import com.vaadin.flow.data.binder.HasValidator;
import com.vaadin.flow.data.binder.ValueContext;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.math.BigDecimal;
import java.text.DateFormatSymbols;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.text.Names;

/** Form fields that several screens use. */
public final class Fields {
    private static final Pattern AMOUNT =
            Pattern.compile("(?<whole>\\d{1,12}|\\d{1,3}(?:[ .,'’]\\d{3}){1,3})(?:[.,](?<cents>\\d\\d?))?");

    private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3])(?: ?[:hH.] ?([0-5]\\d)?)?");

    private Fields() {}

    public static TextField text(String label, String value) {
        TextField field = new TextField(label);
        field.setValue(value);
        return field;
    }

    public static PasswordField password() {
        PasswordField field = new PasswordField(tr("field.password"));
        field.getElement().setPropertyMap("i18n", Map.of("reveal", tr("field.showPassword")));
        return field;
    }

    /** It lets a decimal mark in, to be refused. Left out, 7.5 would become 75. */
    public static IntegerField wholeNumber(@Nullable String label) {
        IntegerField field = new IntegerField(label);
        field.getElement().setProperty("allowedCharPattern", "[-+\\d.,]");
        return field;
    }

    /** Empty only if nothing is typed. */
    public static Optional<Integer> optional(IntegerField field) {
        return field.isEmpty() && !isUnreadable(field) ? Optional.empty() : Optional.of(valueOf(field));
    }

    public static Optional<LocalDate> optional(DatePicker field) {
        if (isUnreadable(field)) {
            throw ProblemException.invalid("problem.date", field.getLabel());
        }
        return field.getOptionalValue().map(TextLimits::date);
    }

    /** Such a field says that it is empty. */
    private static <V, F extends Component & HasValue<?, V> & HasValidator<V>> boolean isUnreadable(F field) {
        return field.isEmpty()
                && field.getDefaultValidator()
                        .apply(field.getValue(), new ValueContext(new Binder<>(), field))
                        .isError();
    }

    public static IntegerField integer(String label, int value, int least, int most) {
        IntegerField field = wholeNumber(label);
        field.setMin(least);
        field.setMax(most);
        field.setStepButtonsVisible(true);
        field.setValue(value);
        return field;
    }

    /** The field's number, or a refusal that names the field. */
    public static int valueOf(IntegerField field) {
        return field.getOptionalValue()
                .filter(value -> value >= field.getMin() && value <= field.getMax())
                .orElseThrow(() ->
                        ProblemException.invalid("problem.range", field.getLabel(), field.getMin(), field.getMax()));
    }

    public static <T> Select<T> choice(String label, List<T> items, T value, Function<T, String> name) {
        Select<T> field = new Select<>();
        field.setLabel(label);
        field.setItemLabelGenerator(name::apply);
        field.setItems(items);
        field.setValue(value);
        return field;
    }

    public static TextField search(String label, Consumer<String> onTyped) {
        TextField field = new TextField();
        field.setPlaceholder(label);
        field.setAriaLabel(label);
        field.setClearButtonVisible(true);
        field.setValueChangeMode(ValueChangeMode.LAZY);
        field.setValueChangeTimeout(150);
        field.addValueChangeListener(typed -> onTyped.accept(typed.getValue()));
        field.setPrefixComponent(Icon.SEARCH.component());
        field.addClassName("search");
        return field;
    }

    /** A box for a pasted table, which is read a moment after it changes. */
    public static TextArea paste(String label, Consumer<String> onPasted) {
        TextArea field = new TextArea(label);
        field.setValueChangeMode(ValueChangeMode.LAZY);
        field.setMinRows(4);
        field.setMaxRows(7);
        field.addValueChangeListener(typed -> onPasted.accept(typed.getValue()));
        return field;
    }

    public static DatePicker date(String label, @Nullable LocalDate value) {
        DateFormatSymbols words = DateFormatSymbols.getInstance(Texts.locale());
        DatePicker field = new DatePicker(label);
        field.setLocale(Texts.locale());
        field.setI18n(new DatePicker.DatePickerI18n()
                .setDateFormats("dd/MM/yyyy", "yyyy-MM-dd")
                .setFirstDayOfWeek(1)
                .setMonthNames(List.of(words.getMonths()).subList(0, 12))
                .setWeekdays(List.of(words.getWeekdays()).subList(1, 8))
                .setWeekdaysShort(List.of(words.getShortWeekdays()).subList(1, 8))
                .setToday(tr("field.today"))
                .setCancel(tr("action.close")));
        field.setValue(value);
        return field;
    }

    public static LocalDate valueOf(DatePicker field) {
        return optional(field).orElseThrow(() -> ProblemException.invalid("problem.missing", field.getLabel()));
    }

    /** An amount with either decimal mark. One mark before three digits, as in 1,250, could be either, and is refused. */
    public static long cents(TextField field) {
        String typed = Names.tidy(field.getValue());
        if (typed.isEmpty()) {
            throw ProblemException.invalid("problem.missing", field.getLabel());
        }
        Matcher amount = AMOUNT.matcher(typed);
        if (!amount.matches() || typed.matches("\\d{1,3}[.,]\\d{3}")) {
            throw ProblemException.invalid("problem.amount", typed);
        }
        return new BigDecimal(amount.group("whole").replaceAll("\\D", "") + "."
                        + Objects.toString(amount.group("cents"), "0"))
                .movePointRight(2)
                .longValueExact();
    }

    /** Empty for nothing. */
    public static TextField amount(String label, long cents) {
        TextField field = text(label, typedAmount(cents));
        field.getElement().setAttribute("inputmode", "decimal");
        return field;
    }

    static String typedAmount(long cents) {
        return cents == 0 ? "" : String.format(Texts.locale(), cents % 100 == 0 ? "%.0f" : "%.2f", cents / 100.0);
    }

    public static long centsOrNothing(TextField field) {
        return field.getValue().isBlank() ? 0 : cents(field);
    }

    public static TextField time(String label, Optional<LocalTime> value) {
        TextField field = text(label, value.map(Texts::time).orElse(""));
        field.setPlaceholder(tr("field.timeExample"));
        return field;
    }

    /** On the 24-hour clock: 9, 9:30, 14h30 or 14.30. Empty only if nothing is typed. */
    public static Optional<LocalTime> timeOf(TextField field) {
        Matcher time = TIME.matcher(Names.tidy(field.getValue()));
        if (!field.getValue().isBlank() && !time.matches()) {
            throw ProblemException.invalid("problem.time", field.getLabel());
        }
        return time.matches()
                ? Optional.of(LocalTime.of(
                        Integer.parseInt(time.group(1)), Integer.parseInt(Objects.toString(time.group(2), "0"))))
                : Optional.empty();
    }

    /** Such as "45 / 20 / 7,5". A comma is a decimal mark only where something else parts the numbers. */
    public static List<BigDecimal> percentages(TextField field) {
        String typed = Names.tidy(field.getValue()).replaceAll(",(?= )", "");
        String[] parts =
                (typed.matches("[\\d,.]*") ? typed.replace(',', ' ') : typed.replace(',', '.')).split("[ ;/%]+");
        if (typed.length() > TextLimits.MAX_LENGTH
                || !Arrays.stream(parts).allMatch(part -> part.matches("(\\d{1,4}(\\.\\d{1,2})?)?"))) {
            throw ProblemException.invalid("problem.percentages", field.getLabel());
        }
        return Arrays.stream(parts)
                .filter(part -> !part.isEmpty())
                .map(BigDecimal::new)
                .toList();
    }

    /** Fields side by side, sharing the width. */
    public static Div row(Component... fields) {
        return Blocks.of("row fields", fields);
    }
}
