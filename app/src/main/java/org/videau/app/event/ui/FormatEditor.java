package org.videau.app.event.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.terms.Outline;

/** A format's fields, beside a diagram that follows them. A tap on a flight there brings up that flight's own. */
final class FormatEditor extends Div {
    private static final int USUAL_FIELD = 16;

    private final IntegerField length;
    private final IntegerField players = Fields.integer(tr("diagram.players"), USUAL_FIELD, 2, Outline.MOST_PLAYERS);

    private final IntegerField playOffLength = FormatForm.automatic("setup.playOffLength", Lengths.MAX);
    private final Select<DrawRules.Seeding> seeding = Fields.choice(
            tr("setup.seeding"),
            List.of(DrawRules.Seeding.values()),
            DrawRules.Seeding.RANDOM,
            kind -> tr("setup.seeding." + kind));
    private final Checkbox clubsApart = new Checkbox(tr("setup.clubsApart"));
    private final TableForm table = new TableForm();
    private final Details ranking = new Details(tr("setup.tieBreaks"));
    private final FormatForm format;
    private final Map<Flight, FlightForm> flights = new EnumMap<>(Flight.class);
    private final HtmlFragment diagram = new HtmlFragment().onNamedAction(name -> choose(Flight.valueOf(name)));
    private final Div trouble = Blocks.hint("");
    /** Set at the draw or by hand, and no part of a format. */
    private final transient Map<Flight, Map<Integer, Integer>> roundLengths;

    private transient Settings drawn;
    private @Nullable Flight chosen;

    FormatEditor(Settings settings, int entries, IntegerField length, Component... under) {
        this.length = length;
        this.roundLengths = settings.lengths().rounds();
        this.drawn = settings;
        CutForm cut = new CutForm();
        BracketForm wiring = new BracketForm();
        format = new FormatForm(
                cut, wiring, picked -> table.show(picked.settings(1).tieBreaks()));
        Div details = Blocks.stack();
        for (Flight flight : Flight.values()) {
            flights.put(flight, new FlightForm(flight, wiring.fieldsOf(flight)));
            details.add(flights.get(flight));
        }

        ranking.add(table, cut.playOff(), Fields.row(playOffLength));
        details.add(ranking, new Details(tr("setup.seeding"), Blocks.stack(seeding, clubsApart)));
        details.add(under);
        players.setValue(entries < 2 ? USUAL_FIELD : Math.min(entries, Outline.MOST_PLAYERS));
        addClassName("format-editor");
        add(format, Blocks.of("stack preview", players, diagram, trouble), details);
        Stream.of(format, players, length).forEach(this::follow);
        flights.values().forEach(this::follow);
        show(settings);
    }

    private void follow(Component part) {
        if (part instanceof HasValue<?, ?> field) {
            field.addValueChangeListener(changed -> {
                if (changed.isFromClient()) {
                    redraw();
                }
            });
        } else {
            part.getChildren().forEach(this::follow);
        }
    }

    PointsForm points() {
        return table.points();
    }

    void show(Settings settings) {
        length.setValue(settings.lengths().usual());
        format.show(settings);
        flights.values().forEach(form -> form.show(settings));

        FormatForm.set(playOffLength, settings.lengths().flights().getOrDefault(Flight.PLAY_OFF, 0));
        seeding.setValue(settings.draw().seeding());
        clubsApart.setValue(settings.draw().clubsApart());
        table.show(settings.tieBreaks());
        redraw();
    }

    Settings settings() {
        Settings settings = format.settings(Fields.valueOf(length));
        Lengths lengths = new Lengths(
                settings.lengths().usual(),
                Fields.optional(playOffLength)
                        .map(own -> Map.of(Flight.PLAY_OFF, own))
                        .orElse(Map.of()),
                roundLengths,
                0,
                Map.of());
        settings =
                table.appliedTo(settings.with(lengths)).with(new DrawRules(seeding.getValue(), clubsApart.getValue()));
        for (Flight flight : settings.flights()) {
            try {
                settings = formOf(flight).appliedTo(settings);
            } catch (ProblemException | RefusedException wrong) {
                showOnly(flight);
                throw wrong;
            }
        }
        return settings;
    }

    private void choose(Flight flight) {
        chosen = flight == chosen ? null : flight;
        redraw();
        formOf(flight).getElement().executeJs("this.scrollIntoView({block: 'nearest'})");
    }

    /** While a field is wrong, the last format that made sense stays, so that its flights can still be reached. */
    private void redraw() {
        format.showWhatApplies();
        AtomicReference<Outline> outline = new AtomicReference<>();
        trouble.setText(Notices.refusalOf(() -> {
                    drawn = settings();
                    outline.set(Outline.of(drawn, Fields.valueOf(players)));
                })
                .orElse(tr("diagram.help")));
        trouble.setClassName(outline.get() == null ? "error" : "hint");
        showOnly(chosen != null && drawn.flights().contains(chosen) ? chosen : null);
        flights.values().forEach(form -> form.explainIn(drawn));
        ranking.setVisible(!(drawn.firstStage() instanceof Stage.Bracket));
        diagram.show(FormatDiagram.of(drawn, Optional.ofNullable(outline.get()), Optional.ofNullable(chosen)));
    }

    private void showOnly(@Nullable Flight flight) {
        chosen = flight;
        flights.forEach((other, form) -> form.setVisible(other == flight));
    }

    private FlightForm formOf(Flight flight) {
        return requireNonNull(flights.get(flight));
    }
}
