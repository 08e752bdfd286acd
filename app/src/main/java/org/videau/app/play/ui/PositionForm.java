package org.videau.app.play.ui;

import static java.util.Comparator.comparingInt;
import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.notation.Snapshot;

/** All of a position but its checkers: the turn, the dice, the cube and the score. */
final class PositionForm extends Div {
    private static final int MOST_DOUBLINGS = 6;

    private final Select<Side> onRoll =
            Fields.choice(tr("position.onRoll"), List.of(Side.values()), WHITE, side -> tr(side.label()));
    private final TextField dice = new TextField(tr("position.dice"));
    private final Select<Cube> cube = Fields.choice(
            tr("analysis.cube"),
            List.of(Cube.CENTRED),
            Cube.CENTRED,
            each -> each.owner() == null
                    ? tr("position.centred", each.value())
                    : tr("position.owned", each.value(), each.owner().label()));
    private final IntegerField length = Fields.integer(tr("position.length"), 0, 0, MatchOptions.MAX_LENGTH);
    private final IntegerField white =
            Fields.integer(tr("position.score", WHITE.label()), 0, 0, MatchOptions.MAX_LENGTH);
    private final IntegerField red = Fields.integer(tr("position.score", RED.label()), 0, 0, MatchOptions.MAX_LENGTH);
    private final Checkbox crawford = new Checkbox(tr("game.crawford"));
    private final Checkbox jacoby = new Checkbox("Jacoby");
    private final Checkbox beaver = new Checkbox("Beaver");

    PositionForm(Runnable onChange) {
        length.setHelperText(tr("position.lengthHelp"));
        dice.getElement().setAttribute("inputmode", "numeric");
        Stream.<HasValue<?, ?>>of(onRoll, dice, cube, length, white, red, crawford, jacoby, beaver)
                .forEach(field -> field.addValueChangeListener(changed -> {
                    showWhatApplies();
                    if (changed.isFromClient()) {
                        onChange.run();
                    }
                }));
        addClassName("position-form");
        add(onRoll, dice, cube, length, white, red, Blocks.row(crawford, jacoby, beaver));
        showWhatApplies();
    }

    void show(Snapshot moment) {
        onRoll.setValue(moment.onRoll());
        dice.setValue(Objects.toString(moment.dice(), ""));
        cube.setItems(Stream.concat(
                        Stream.of(Cube.CENTRED, moment.cube()),
                        IntStream.rangeClosed(1, MOST_DOUBLINGS)
                                .boxed()
                                .flatMap(times -> Stream.of(Side.values()).map(owner -> new Cube(1 << times, owner))))
                .distinct()
                .sorted(comparingInt(Cube::value))
                .toList());
        cube.setValue(moment.cube());
        length.setValue(moment.length());
        white.setValue(moment.score().white());
        red.setValue(moment.score().red());
        crawford.setValue(moment.crawfordGame());
        jacoby.setValue(moment.jacoby());
        beaver.setValue(moment.beaver());
    }

    /** Refused if the fields cannot be true together. */
    Snapshot with(Position position) {
        int points = Fields.valueOf(length);
        boolean crawfordGame = crawford.isVisible() && crawford.getValue();
        if (crawfordGame && !cube.getValue().equals(Cube.CENTRED)) {
            throw new RuleException(Rule.R23, "cube.crawford");
        }
        Snapshot moment = new Snapshot(
                position,
                onRoll.getValue(),
                dice.getValue().isBlank() ? null : Roll.parse(dice.getValue()),
                cube.getValue(),
                false,
                null,
                points,
                points == 0 ? Score.LOVE_ALL : new Score(Fields.valueOf(white), Fields.valueOf(red)),
                crawfordGame,
                points == 0 && jacoby.getValue(),
                points == 0 && beaver.getValue());
        if (points > 0 && moment.score().leading() >= points) {
            throw new RuleException(Rule.R25, "option.startingScore");
        }
        return moment;
    }

    private void showWhatApplies() {
        int points = length.getOptionalValue().orElse(0);
        Stream.of(white, red).forEach(score -> score.setVisible(points > 0));
        crawford.setVisible(
                points > 1 && Stream.of(white, red).anyMatch(score -> Objects.equals(score.getValue(), points - 1)));
        Stream.of(jacoby, beaver).forEach(rule -> rule.setVisible(points == 0));
    }
}
