package org.videau.app.event.ui;

import static java.util.stream.Collectors.toMap;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Setup;
import org.videau.rules.tournament.stage.StageRules;

/** The length of each round that has not started. */
@SpringComponent
class LengthsDialog {
    private final TournamentService tournaments;
    private final Changes changes;

    LengthsDialog(TournamentService tournaments, Changes changes) {
        this.changes = changes;
        this.tournaments = tournaments;
    }

    void open(StoredTournament event) {
        Tournament tournament = event.tournament();

        Map<Round, IntegerField> fields = new LinkedHashMap<>();
        Stream.concat(
                        StageRules.of(tournament).plannedRounds().stream(),
                        tournament.pairings().stream().map(Pairing::round))
                .distinct()
                .filter(round -> !Setup.hasStarted(tournament, round))
                .forEach(round -> fields.put(
                        round,
                        Fields.integer(Labels.place(tournament, round), tournament.length(round), 1, Lengths.MAX)));
        FormDialog dialog = new FormDialog(tr("lengths.title"), Blocks.hint(tr("lengths.help")));
        fields.values().forEach(dialog::add);
        dialog.confirm(
                tr("action.save"),
                () -> changes.make(() -> tournaments.asShown(
                        CurrentUser.actor(),
                        event,
                        shown -> shown.settings().lengths(),
                        () -> tournaments.setLengths(
                                CurrentUser.actor(),
                                event.id(),
                                fields.entrySet().stream()
                                        .filter(field ->
                                                Fields.valueOf(field.getValue()) != tournament.length(field.getKey()))
                                        .collect(toMap(
                                                Map.Entry::getKey,
                                                field -> field.getValue().getValue()))))));
        dialog.open();
    }
}
