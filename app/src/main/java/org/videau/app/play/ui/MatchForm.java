package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import org.videau.app.event.MatchRules;
import org.videau.app.event.ui.RulesForm;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;
import org.videau.rules.match.Score;

/** Every option of a match on screen. Those of an unlimited session appear only for one. */
final class MatchForm extends Div {
    private final Checkbox unlimited = new Checkbox(tr("form.unlimited"));
    private final IntegerField length =
            Fields.integer(tr("setup.length"), MatchOptions.DEFAULT_LENGTH, 1, MatchOptions.MAX_LENGTH);
    private final IntegerField games = Fields.integer(tr("form.games"), 0, 0, 999);
    private final IntegerField white =
            Fields.integer(tr("form.startingScore", WHITE.label()), 0, 0, MatchOptions.MAX_LENGTH);
    private final IntegerField red =
            Fields.integer(tr("form.startingScore", RED.label()), 0, 0, MatchOptions.MAX_LENGTH);
    private final Checkbox crawfordPlayed = new Checkbox(tr("form.crawfordPlayed"));
    private final Checkbox jacoby = new Checkbox("Jacoby");
    private final Checkbox beaver = new Checkbox("Beaver");
    private final Checkbox raccoon = new Checkbox("Raccoon");
    private final IntegerField automaticDoubles = Fields.integer(tr("form.automaticDoubles"), 0, 0, 9);
    private final RulesForm rules;

    MatchForm(MatchRules usual) {
        rules = new RulesForm(usual);
        Div session = Blocks.stack(Fields.row(games, automaticDoubles), Blocks.row(jacoby, beaver, raccoon));
        session.setVisible(false);
        unlimited.addValueChangeListener(ticked -> {
            session.setVisible(ticked.getValue());
            length.setVisible(!ticked.getValue());
            crawfordPlayed.setVisible(!ticked.getValue());
        });
        add(Blocks.stack(
                length,
                new Details(
                        tr("form.options"),
                        Blocks.stack(unlimited, session, rules, Fields.row(white, red), crawfordPlayed))));
    }

    MatchOptions options() {
        MatchRules common = rules.rules();
        OptionsBuilder options = unlimited.getValue()
                ? MatchOptions.unlimited(Fields.valueOf(games))
                        .jacoby(jacoby.getValue())
                        .beaver(beaver.getValue())
                        .raccoon(raccoon.getValue())
                        .automaticDoubles(Fields.valueOf(automaticDoubles))
                : MatchOptions.match(Fields.valueOf(length))
                        .crawford(common.crawford())
                        .crawfordPlayed(crawfordPlayed.getValue());
        return options.opening(common.opening())
                .cube(common.cube())
                .cubeLimit(common.cubeLimit())
                .gammons(common.gammons())
                .clock(common.clock())
                .startingScore(new Score(Fields.valueOf(white), Fields.valueOf(red)))
                .build();
    }
}
