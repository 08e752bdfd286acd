package org.videau.app.tournament.ui;

import static java.util.stream.Collectors.toMap;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.textfield.IntegerField;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Setup;
import org.videau.rules.tournament.stage.StageRules;

/** The length of each round that has not started. */
final class LengthsSheet {
    private LengthsSheet() {}

    static void open(Services services, Event event) {
        Tournament tournament = event.tournament();
        Lengths lengths = tournament.settings().lengths();

        Map<Round, IntegerField> fields = new LinkedHashMap<>();
        Stream.concat(
                        StageRules.of(tournament).plannedRounds().stream(),
                        tournament.pairings().stream().map(Pairing::round))
                .distinct()
                .filter(round -> !Setup.hasStarted(tournament, round))
                .forEach(round -> fields.put(
                        round, Fields.integer(Labels.place(tournament, round), lengths.of(round), 1, Lengths.MAX)));
        Sheet sheet = new Sheet(tr("lengths.title"), Blocks.hint(tr("lengths.help")));
        fields.values().forEach(sheet::add);
        sheet.confirm(
                tr("action.save"),
                () -> services.tournaments()
                        .setLengths(
                                Visitor.actor(),
                                event.id(),
                                fields.entrySet().stream()
                                        .filter(field -> Fields.valueOf(field.getValue()) != lengths.of(field.getKey()))
                                        .collect(toMap(
                                                Map.Entry::getKey,
                                                field -> field.getValue().getValue()))));
        sheet.open();
    }
}
