package org.videau.app.record.ui;

import static java.util.Objects.requireNonNullElse;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.rules.Message;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.Factor;
import org.videau.rules.season.Finish;
import org.videau.rules.season.MatchScoring;
import org.videau.rules.season.MatchScoring.Unplayed;
import org.videau.rules.season.PlaceScoring;
import org.videau.rules.season.PlaceScoring.Tied;
import org.videau.rules.season.PlaceTable;
import org.videau.rules.season.SampleEvent;
import org.videau.rules.season.Scoring;
import org.videau.rules.season.StartingPoint;
import org.videau.rules.tournament.Flight;

/** A season's scoring. The plain one is in sight, the rest is folded, and an example follows what is typed. */
final class ScoringForm extends Div {
    private static final int MOST_EVENTS = 1000;
    private static final int SAMPLE_FIELD = 16;
    private static final int LARGEST_SAMPLE = 128;

    private final TextField places = new TextField(tr("season.places"));
    private final TextArea table = new TextArea(tr("season.table"));
    private final TextField perWin = decimal(tr("season.perWin"));
    private final TextField perEvent = decimal(tr("season.perEvent"));
    private final IntegerField best = Fields.integer(tr("season.best"), 0, 0, MOST_EVENTS);
    private final Checkbox byTable = new Checkbox(tr("season.byTable"));
    private final Select<Factor> placesTimes = choice(tr("season.placesTimes"), Factor.values(), Factor::label);
    private final Select<Tied> tied = choice(tr("season.tied"), Tied.values(), Tied::label);
    private final Checkbox bestOnly = new Checkbox(tr("season.bestOnly"));
    private final TextField consolation = decimal(tr("season.winIn.CONSOLATION"));
    private final TextField lastChance = decimal(tr("season.winIn.LAST_CHANCE"));
    private final TextField qualifying = decimal(tr("season.winIn.GROUP"));
    private final TextField perLoss = decimal(tr("season.perLoss"));
    private final Select<Factor> matchesTimes = choice(tr("season.matchesTimes"), Factor.values(), Factor::label);
    private final Select<Unplayed> unplayed = choice(tr("season.unplayed"), Unplayed.values(), Unplayed::label);
    private final Checkbox rebuys = new Checkbox(tr("season.rebuys"));
    private final Select<Integer> decimals = Fields.choice(
            tr("season.rounding"),
            List.of(Decimals.MOST, 0, 1, 2, 3),
            Decimals.MOST,
            count -> tr("season.decimals", count));
    private final IntegerField field = Fields.integer(tr("season.exampleField"), SAMPLE_FIELD, 2, LARGEST_SAMPLE);
    private final Details more = new Details(
            tr("season.more"),
            Blocks.stack(
                    byTable,
                    bestOnly,
                    placesTimes,
                    tied,
                    Fields.row(consolation, lastChance),
                    Fields.row(qualifying, perLoss),
                    matchesTimes,
                    unplayed,
                    rebuys,
                    Fields.row(decimals, field)));
    private final Div example = Blocks.of("scoring-example");
    private final transient Map<Integer, SampleEvent> samples = new HashMap<>();
    private boolean filling;

    ScoringForm(Scoring shown) {
        Select<StartingPoint> start = new Select<>();
        start.setLabel(tr("season.start"));
        start.setPlaceholder(tr("season.ownScoring"));
        start.setItemLabelGenerator(point -> tr("season.start." + point));
        start.setItems(StartingPoint.values());
        Stream.of(StartingPoint.values())
                .filter(point -> point.scoring().equals(shown))
                .forEach(start::setValue);
        start.addValueChangeListener(picked -> show(picked.getValue().scoring()));

        table.setHelperText(tr("season.tableHelp"));
        table.setPlaceholder(tr("season.tableExample"));
        table.setMinRows(4);
        table.setMaxRows(10);
        Stream.of(consolation, lastChance, qualifying).forEach(win -> win.setPlaceholder(tr("season.asAnyWin")));
        Stream.of(places, perWin, perEvent, consolation, lastChance, qualifying, perLoss)
                .forEach(text -> text.setValueChangeMode(ValueChangeMode.LAZY));
        table.setValueChangeMode(ValueChangeMode.LAZY);
        Stream.<HasValue<?, ?>>of(
                        places,
                        table,
                        perWin,
                        perEvent,
                        best,
                        byTable,
                        placesTimes,
                        tied,
                        bestOnly,
                        consolation,
                        lastChance,
                        qualifying,
                        perLoss,
                        matchesTimes,
                        unplayed,
                        rebuys,
                        decimals,
                        field)
                .forEach(any -> any.addValueChangeListener(changed -> follow()));
        more.addOpenedChangeListener(toggled -> follow());
        byTable.addValueChangeListener(ticked -> {
            if (ticked.isFromClient() && ticked.getValue()) {
                table.focus();
            }
        });

        addClassName("stack");
        add(start, places, table, Fields.row(perWin, perEvent), best, more, example);
        best.setValue(shown.bestEvents());
        show(shown);
    }

    static TextField decimal(String label) {
        TextField field = new TextField(label);
        field.getElement().setAttribute("inputmode", "decimal");
        return field;
    }

    /** Empty only if nothing is typed. */
    static Optional<BigDecimal> read(TextField field) {
        return field.getValue().isBlank()
                ? Optional.empty()
                : Optional.of(Decimals.read(field.getValue(), quoted(field)));
    }

    Scoring value() {
        Map<Flight, BigDecimal> perWinIn = new EnumMap<>(Flight.class);
        read(consolation).ifPresent(value -> perWinIn.put(Flight.CONSOLATION, value));
        read(lastChance).ifPresent(value -> perWinIn.put(Flight.LAST_CHANCE, value));
        read(qualifying).ifPresent(value -> perWinIn.putAll(Map.of(Flight.GROUP, value, Flight.SWISS, value)));
        boolean tabled = byTable.getValue();
        PlaceTable rows = tabled ? PlaceTable.read(table.getValue()) : PlaceTable.NONE;
        if (tabled && rows.rows().isEmpty()) {
            throw ProblemException.invalid("problem.missing", table.getLabel());
        }
        return new Scoring(
                tabled ? List.of() : Decimals.readList(places.getValue(), quoted(places)),
                read(perWin).orElse(BigDecimal.ZERO),
                read(perEvent).orElse(BigDecimal.ZERO),
                Fields.valueOf(best),
                new PlaceScoring(rows, placesTimes.getValue(), tied.getValue(), tabled && bestOnly.getValue()),
                new MatchScoring(
                        perWinIn, read(perLoss).orElse(BigDecimal.ZERO), matchesTimes.getValue(), unplayed.getValue()),
                rebuys.getValue(),
                decimals.getValue() == Decimals.MOST ? null : decimals.getValue());
    }

    /** All but the number of events that count, which goes with any scoring. */
    private void show(Scoring scoring) {
        filling = true;
        PlaceScoring forPlaces = scoring.forPlaces();
        MatchScoring forMatches = scoring.forMatches();
        places.setValue(Decimals.write(scoring.places(), Texts.locale()));
        table.setValue(forPlaces.table().write(Texts.locale()));
        byTable.setValue(!table.isEmpty());
        placesTimes.setValue(forPlaces.times());
        tied.setValue(forPlaces.tied());
        bestOnly.setValue(forPlaces.bestOnly());
        write(perWin, scoring.perWin());
        write(perEvent, scoring.perEvent());
        write(consolation, forMatches.perWinIn().get(Flight.CONSOLATION));
        write(lastChance, forMatches.perWinIn().get(Flight.LAST_CHANCE));
        write(qualifying, forMatches.perWinIn().get(Flight.GROUP));
        write(perLoss, forMatches.perLoss());
        matchesTimes.setValue(forMatches.times());
        unplayed.setValue(forMatches.unplayed());
        rebuys.setValue(scoring.rebuysInField());
        decimals.setValue(requireNonNullElse(scoring.decimals(), Decimals.MOST));
        more.setOpened(!forPlaces.equals(PlaceScoring.PLAIN)
                || !forMatches.equals(MatchScoring.PLAIN)
                || scoring.rebuysInField()
                || scoring.decimals() != null);
        filling = false;
        follow();
    }

    private void follow() {
        if (filling) {
            return;
        }
        places.setVisible(!byTable.getValue());
        table.setVisible(byTable.getValue());
        bestOnly.setVisible(byTable.getValue());
        example.removeAll();
        Notices.refusalOf(this::showExample).ifPresent(reason -> example.add(Blocks.hint(reason)));
    }

    private void showExample() {
        Scoring scoring = value();
        int entrants = field.getOptionalValue()
                .filter(size -> size >= 2 && size <= LARGEST_SAMPLE)
                .orElse(SAMPLE_FIELD);
        SampleEvent sample = samples.computeIfAbsent(entrants, SampleEvent::of);
        example.add(Blocks.hint(tr("season.example", entrants, SampleEvent.LENGTH)));
        addExample("season.exampleWinner", sample.at(Flight.MAIN, 1), scoring);
        if (more.isOpened()) {
            addExample("season.exampleFinalist", sample.at(Flight.MAIN, 2), scoring);
            addExample("season.exampleConsolation", sample.at(Flight.CONSOLATION, 1), scoring);
        }
    }

    private void addExample(String who, Optional<Finish> finish, Scoring scoring) {
        finish.map(found -> scoring.earning(found, BigDecimal.ONE))
                .ifPresent(earning -> example.add(new Div(
                        new Div(tr(who, Decimals.write(earning.points(), Texts.locale()))),
                        Blocks.hint(earning.explained(Texts.locale())))));
    }

    private static void write(TextField field, @Nullable BigDecimal value) {
        field.setValue(value == null ? "" : Decimals.write(value, Texts.locale()));
    }

    private static String quoted(TextField field) {
        return tr("season.quoted", field.getLabel());
    }

    private static <T> Select<T> choice(String label, T[] choices, Function<T, Message> name) {
        return Fields.choice(label, List.of(choices), choices[0], choice -> tr(name.apply(choice)));
    }
}
