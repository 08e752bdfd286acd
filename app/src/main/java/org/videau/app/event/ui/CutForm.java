package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import java.util.List;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

/** Who goes through from the groups or the Swiss, and what becomes of the others. */
final class CutForm extends Div {
    private final Select<Boolean> byWins = Fields.choice(
            tr("setup.through"),
            List.of(false, true),
            false,
            wins -> tr(wins ? "setup.through.byWins" : "setup.through.byPlace"));
    private final IntegerField qualifiers = FormatForm.automatic("setup.qualifiers", Tournament.MAX_ENTRIES);
    private final IntegerField wins = Fields.integer(tr("setup.wins"), 3, 1, Cut.MOST_WINS);
    private final IntegerField losses = FormatForm.automatic("setup.losses", Cut.MOST_WINS);
    private final Select<Integer> brackets =
            Fields.choice(tr("setup.others"), List.of(1, 2, 3), 1, count -> tr("setup.others." + count));
    private final IntegerField second = Fields.integer(tr("setup.second"), 2, 1, Tournament.MAX_ENTRIES);
    private final Checkbox playOff = new Checkbox(tr("setup.playOff"));

    CutForm() {
        losses.setPlaceholder(tr("setup.asMany"));
        addClassName("stack");
        add(Fields.row(byWins, qualifiers, wins, losses, brackets, second));
    }

    /** It goes with the tie-breaks. */
    Checkbox playOff() {
        return playOff;
    }

    boolean isByWins() {
        return isVisible() && byWins.isVisible() && byWins.getValue();
    }

    void show(Settings settings) {
        Cut cut = settings.cut();
        byWins.setValue(cut.isByWins());
        FormatForm.set(qualifiers, cut.qualifiers());
        wins.setValue(cut.isByWins() ? cut.wins() : 3);
        FormatForm.set(
                losses,
                cut.isByWins() && settings.firstStage() instanceof Stage.Swiss swiss
                        ? Math.max(0, cut.lossesIn(swiss))
                        : 0);
        brackets.setValue(cut.flights().size());
        second.setValue(cut.second() == 0 ? 2 : cut.second());
        playOff.setValue(cut.playOff());
    }

    void showWhatApplies(Format format) {
        boolean groups = format == Format.GROUPS_KNOCKOUT;
        setVisible(groups || format == Format.SWISS_KNOCKOUT);
        byWins.setVisible(!groups);
        qualifiers.setVisible(!isByWins());
        qualifiers.setLabel(tr(groups ? "setup.qualifiersPerGroup" : "setup.qualifiers"));
        playOff.setVisible(isVisible() && !isByWins());
        wins.setVisible(isByWins());
        losses.setVisible(isByWins());
        second.setVisible(brackets.getValue() == 3);
        second.setLabel(tr(isByWins() ? "setup.secondWins" : groups ? "setup.secondPerGroup" : "setup.second"));
    }

    /** The most that a Swiss by wins can take. */
    int rounds() {
        return Fields.optional(losses)
                .map(most -> Fields.valueOf(wins) + most - 1)
                .orElse(Stage.AUTOMATIC);
    }

    Cut value() {
        boolean rest = brackets.getValue() > 1;
        int next = second.isVisible() ? Fields.valueOf(second) : 0;
        return isByWins()
                ? new Cut(Stage.AUTOMATIC, false, rest, Fields.valueOf(wins), next)
                : new Cut(FormatForm.get(qualifiers), playOff.getValue(), rest, 0, next);
    }
}
