package org.videau.app.event.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;

/** One flight's name and lengths, under whatever else is said of it. */
final class FlightForm extends Div {
    private final Flight flight;
    private final H3 title = new H3();
    private final TextField name = new TextField(tr("setup.flightName"));
    private final IntegerField length = FormatForm.automatic("setup.flightLength", Lengths.MAX);
    private final TextField fromFinal = new TextField(tr("setup.fromFinal"));
    private final IntegerField crowded = FormatForm.automatic("setup.crowded", Lengths.MAX);

    FlightForm(Flight flight, Component... more) {
        this.flight = flight;
        length.setPlaceholder(tr("setup.sameLength"));

        name.setVisible(flight.isBracket());
        fromFinal.setVisible(flight.isBracket() && flight != Flight.THIRD_PLACE);
        crowded.setPlaceholder(tr("setup.sameLength"));
        crowded.setVisible(flight == Flight.MAIN);
        addClassNames("card", "flight-form");
        add(title, Fields.row(name, length, fromFinal, crowded));
        add(more);
    }

    void show(Settings settings) {
        FormatForm.set(crowded, settings.lengths().crowded());
        name.setValue(settings.names().getOrDefault(flight, ""));
        FormatForm.set(length, settings.lengths().flights().getOrDefault(flight, 0));
        fromFinal.setValue(settings.lengths().fromFinal(flight).stream()
                .map(String::valueOf)
                .collect(joining(", ")));
    }

    void explainIn(Settings settings) {
        title.setText(tr(settings.label(flight)));
        name.setPlaceholder(tr(settings.withNames(Map.of()).label(flight)));
        // Where flights meet again, the event's final is in none of them.

        boolean leadsToFinals =
                flight.compareTo(Flight.FINAL) < 0 && settings.flights().contains(Flight.FINAL);
        fromFinal.setHelperText(
                leadsToFinals
                        ? tr("setup.fromLastRoundHelp", settings.label(Flight.FINAL))
                        : tr("setup.fromFinalHelp"));
    }

    Settings appliedTo(Settings settings) {
        Map<Flight, String> names = new HashMap<>(settings.names());
        if (!Names.tidy(name.getValue()).isEmpty()) {
            names.put(flight, Names.tidy(name.getValue()));
        }
        Lengths lengths = (flight == Flight.MAIN
                        ? settings.lengths().whenCrowded(FormatForm.get(crowded))
                        : settings.lengths())
                .withFromFinal(flight, lastLengths());
        return settings.withNames(names)
                .with(Fields.optional(length)
                        .map(own -> lengths.with(flight, own))
                        .orElse(lengths));
    }

    private List<Integer> lastLengths() {
        String typed = Names.tidy(fromFinal.getValue());
        fromFinal.setInvalid(!typed.matches("([1-9]\\d?([ ,;/-]+|$)){0,20}"));
        if (fromFinal.isInvalid()) {
            throw ProblemException.invalid("setup.badLengths", fromFinal.getLabel(), Lengths.MAX);
        }
        return Stream.of(typed.split("\\D+"))
                .filter(points -> !points.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }
}
