package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import java.util.List;
import java.util.function.Consumer;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

/** The fields that shape a format. Only those that apply are shown. */
final class FormatForm extends Div {
    private final Select<Format> format =
            Fields.choice(tr("setup.format"), List.of(Format.values()), Format.KNOCKOUT, FormatForm::name);
    private final Select<Format> bracket =
            Fields.choice(tr("setup.bracket"), Format.BRACKETS, Format.KNOCKOUT, FormatForm::name);
    private final IntegerField groups = automatic("setup.groups", Tournament.MAX_ENTRIES / 2);
    private final IntegerField rounds = automatic("setup.rounds", Stage.Swiss.MAX_ROUNDS);
    private final IntegerField lives = Fields.integer(tr("setup.lives"), 2, 2, 4);
    private final Checkbox returnMatches = new Checkbox(tr("setup.returnMatches"));
    private final Checkbox automaticRounds = new Checkbox(tr("setup.automaticRounds"));
    private final Div help = Blocks.hint("");
    private final CutForm cut;
    private final transient BracketForm wiring;

    /** {@code onChosen} is told when the user picks another format. */
    FormatForm(CutForm cut, BracketForm wiring, Consumer<Format> onChosen) {
        this.cut = cut;
        this.wiring = wiring;
        addClassName("stack");
        add(
                format,
                help,
                Fields.row(groups, rounds, lives),
                returnMatches,
                cut,
                bracket,
                wiring.shape(),
                automaticRounds);
        format.addValueChangeListener(chosen -> {
            if (chosen.isFromClient()) {
                showStages(chosen.getValue().settings(MatchOptions.DEFAULT_LENGTH));
                onChosen.accept(chosen.getValue());
            }
        });
    }

    void show(Settings settings) {
        format.setValue(Format.of(settings));
        automaticRounds.setValue(settings.automaticRounds());
        showStages(settings);
    }

    private void showStages(Settings settings) {
        Stage first = settings.firstStage();
        bracket.setValue(settings.bracket().map(Format::of).orElse(Format.KNOCKOUT));
        set(groups, first instanceof Stage.RoundRobin robin ? robin.groups() : Stage.AUTOMATIC);
        returnMatches.setValue(first instanceof Stage.RoundRobin robin && robin.returnMatches());
        set(rounds, first instanceof Stage.Swiss swiss ? swiss.rounds() : Stage.AUTOMATIC);
        lives.setValue(first instanceof Stage.SwissLives swiss ? swiss.lives() : 2);
        cut.show(settings);
        wiring.show(settings.stages().get(settings.stages().size() - 1));
    }

    void showWhatApplies() {
        Stage.Kind first = format.getValue().settings(1).firstStage().kind();
        help.setText(tr("setup.format." + format.getValue()));
        cut.showWhatApplies(format.getValue());
        bracket.setVisible(cut.isVisible());
        wiring.showWhatApplies(cut.isVisible() ? bracket.getValue() : format.getValue());
        groups.setVisible(first == Stage.Kind.ROUND_ROBIN);
        returnMatches.setVisible(first == Stage.Kind.ROUND_ROBIN);
        rounds.setVisible(first == Stage.Kind.SWISS && !cut.isByWins());
        lives.setVisible(first == Stage.Kind.SWISS_LIVES);
        automaticRounds.setVisible(cut.isVisible() || first == Stage.Kind.SWISS || first == Stage.Kind.SWISS_LIVES);
    }

    /** With everything else as usual. */
    Settings settings(int length) {
        Stage first = switch (format.getValue()) {
            case KNOCKOUT, CONSOLATION, LAST_CHANCE, DOUBLE_ELIMINATION, MERGING -> wiring.stage(format.getValue());
            case ROUND_ROBIN, GROUPS_KNOCKOUT -> new Stage.RoundRobin(get(groups), returnMatches.getValue());
            case SWISS, SWISS_KNOCKOUT -> new Stage.Swiss(cut.isByWins() ? cut.rounds() : get(rounds));
            case SWISS_LIVES -> new Stage.SwissLives(Fields.valueOf(lives));
        };
        return (cut.isVisible()
                        ? Settings.of(length, first, wiring.stage(bracket.getValue()))
                                .with(cut.value())
                        : Settings.of(length, first))
                .withAutomaticRounds(automaticRounds.getValue());
    }

    private static String name(Format format) {
        return tr(format.label());
    }

    /** A number that may be left empty. */
    static IntegerField automatic(String label, int most) {
        IntegerField field = Fields.integer(tr(label), 1, 1, most);
        field.setPlaceholder(tr("setup.automatic"));
        field.clear();
        return field;
    }

    static void set(IntegerField field, int value) {
        field.setValue(value == Stage.AUTOMATIC ? null : value);
    }

    static int get(IntegerField field) {
        return Fields.optional(field).orElse(Stage.AUTOMATIC);
    }
}
