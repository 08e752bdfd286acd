package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Stage;

/** A bracket's wiring. Most of its fields are shown with the flight that they are about. */
final class BracketForm {
    private static final int ROUNDS_OFFERED = 8;

    private final Select<Integer> survivors = Fields.choice(
            tr("setup.merge"),
            Stage.Merging.SURVIVORS,
            Stage.Merging.USUAL_SURVIVORS,
            each -> tr("setup.merge." + each));
    private final Select<Format> below = Fields.choice(
            tr("setup.below"), Format.BELOW_A_MERGE, Format.KNOCKOUT, format -> tr("setup.below." + format));
    private final Checkbox thirdPlace = new Checkbox(tr("setup.thirdPlace"));
    private final Checkbox secondFinal = new Checkbox(tr("setup.secondFinal"), true);
    private final IntakeField intake = new IntakeField("setup.intake", Intake.ALL);
    private final IntakeField lastChanceIntake = new IntakeField("setup.lastChanceIntake", Intake.USUAL);
    private final IntakeField lastChanceFromMain = new IntakeField("setup.lastChanceFromMain", Intake.NOBODY);

    /** {@code usual} is what the usual intake comes to there. */
    private record IntakeField(Select<Intake> select, Intake usual) {
        IntakeField(String label, Intake usual) {
            this(Fields.choice(tr(label), List.of(usual), usual, intake -> tr(intake.label())), usual);
            show(usual);
        }

        void show(Intake intake) {
            Intake shown = intake.equals(Intake.USUAL) ? usual : intake;
            select.setItems(Stream.of(
                            Stream.of(usual, Intake.ALL, Intake.FIRST_MATCH, Intake.NOBODY),
                            IntStream.rangeClosed(1, ROUNDS_OFFERED).mapToObj(Intake::new),
                            Stream.of(shown))
                    .flatMap(some -> some)
                    .distinct()
                    .toList());
            select.setValue(shown);
        }
    }

    Component shape() {
        return Fields.row(survivors, below, intake.select());
    }

    Component[] fieldsOf(Flight flight) {
        return switch (flight) {
            case MAIN -> new Component[] {thirdPlace};
            case FINAL -> new Component[] {secondFinal};
            case LAST_CHANCE -> new Component[] {Fields.row(lastChanceIntake.select(), lastChanceFromMain.select())};
            default -> new Component[0];
        };
    }

    void show(Stage stage) {
        thirdPlace.setValue(stage instanceof Stage.Knockout knockout && knockout.thirdPlace());
        secondFinal.setValue(!(stage instanceof Stage.DoubleElimination twice) || twice.secondFinal());
        survivors.setValue(
                stage instanceof Stage.Merging merging ? merging.survivors() : Stage.Merging.USUAL_SURVIVORS);
        Optional<Stage.Consolation> lower = stage instanceof Stage.Bracket bracket ? bracket.below() : Optional.empty();
        below.setValue(
                stage instanceof Stage.Merging ? lower.map(Format::of).orElse(Format.KNOCKOUT) : Format.KNOCKOUT);
        Stage.Consolation drops = lower.orElse(Stage.Consolation.of(Intake.USUAL, false));
        intake.show(drops.intake());
        lastChanceIntake.show(drops.lastChanceIntake());
        lastChanceFromMain.show(drops.lastChanceFromMain());
    }

    /** {@code kind} is that of the last stage, which may be no bracket. */
    void showWhatApplies(Format kind) {
        boolean merges = kind == Format.MERGING;
        Format lower = merges ? below.getValue() : kind;
        thirdPlace.setVisible(kind == Format.KNOCKOUT);
        secondFinal.setVisible(kind == Format.DOUBLE_ELIMINATION);
        survivors.setVisible(merges);
        below.setVisible(merges);
        intake.select().setVisible(lower == Format.CONSOLATION || lower == Format.LAST_CHANCE);
        intake.select().setLabel(tr(merges ? "setup.intakeMerged" : "setup.intake"));
        lastChanceIntake.select().setVisible(lower == Format.LAST_CHANCE);
        lastChanceFromMain.select().setVisible(lower == Format.LAST_CHANCE);
        lastChanceFromMain.select().setLabel(tr(merges ? "setup.lastChanceFromSecond" : "setup.lastChanceFromMain"));
    }

    Stage.Bracket stage(Format kind) {
        return switch (kind) {
            case CONSOLATION, LAST_CHANCE -> consolation(kind);
            case DOUBLE_ELIMINATION -> new Stage.DoubleElimination(secondFinal.getValue());
            case MERGING ->
                new Stage.Merging(
                        survivors.getValue(),
                        below.getValue() == Format.KNOCKOUT ? null : consolation(below.getValue()));
            default -> new Stage.Knockout(thirdPlace.getValue());
        };
    }

    private Stage.Consolation consolation(Format kind) {
        return new Stage.Consolation(
                intake.select().getValue(),
                kind == Format.LAST_CHANCE,
                lastChanceIntake.select().getValue(),
                lastChanceFromMain.select().getValue());
    }
}
