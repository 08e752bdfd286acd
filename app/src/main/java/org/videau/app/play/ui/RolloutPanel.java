package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.RolloutJob;
import org.videau.app.play.RolloutProgressed;
import org.videau.app.play.RolloutService;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;

/** "Roll it out": a table whose intervals narrow as the games come in. Its rollout stops when it leaves the screen. */
final class RolloutPanel extends Div {
    private static final double STANDARD_ERRORS_IN_95_PERCENT = 1.96;
    /** Fewer give an interval that is itself too uncertain to show. */
    private static final int FEWEST_GAMES = 18;

    private final transient RolloutService rollouts;
    private final transient Snapshot moment;
    private final HtmlFragment table = new HtmlFragment();
    private final Button button = Buttons.plain(tr("rollout.start"), this::startOrStop);
    private transient @Nullable RolloutJob job;

    RolloutPanel(RolloutService rollouts, Snapshot moment, LiveUpdates live) {
        this.rollouts = rollouts;
        this.moment = moment;
        addClassName("stack");
        add(Blocks.of("row keys", button), table);
        addDetachListener(gone -> Optional.ofNullable(job).ifPresent(RolloutJob::stop));
        live.follow(this, Topic.of(RolloutProgressed.class), this::refresh);
    }

    private void startOrStop() {
        if (job == null || job.isOver()) {
            job = rollouts.start(moment, Addresses.ofVisitor());
        } else {
            job.stop();
        }
        refresh();
    }

    private void refresh() {
        if (job == null) {
            return;
        }
        RolloutResult result = job.result();
        button.setText(tr(job.isOver() ? "rollout.again" : "lab.stop"));
        Element drawing = HtmlFragment.element("div", "advice rollout");
        drawing.appendElement("strong")
                .text(tr(job.isOver() ? "rollout.over" : "rollout.running", result.games(), Rollout.USUAL_GAMES));
        if (result.games() >= FEWEST_GAMES) {
            drawing.appendChild(lines(job.rollout(), result)).appendChild(HtmlFragment.hint(tr("rollout.help")));
        }
        table.show(drawing);
    }

    /** The rows keep their order, so that none jumps as the figures move. */
    private Element lines(Rollout rollout, RolloutResult result) {
        DataTable lines = new DataTable(
                tr("rollout.start"), "", tr("analysis.equity"), tr("analysis.wins"), tr("analysis.gammons"));
        for (int place = 0; place < result.lines().size(); place++) {
            RolloutResult.Line line = result.lines().get(place);
            lines.row(
                    name(rollout, place),
                    Figures.equity(line.cubeful().mean()) + " ± "
                            + Figures.lost(STANDARD_ERRORS_IN_95_PERCENT
                                    * line.cubeful().standardError()),
                    Figures.percent(line.endings().win()),
                    Figures.gammons(line.endings()));
        }
        if (rollout.plays().isEmpty() && result.lines().size() > 1) {
            lines.row(tr("analysis.advice.DOUBLE_PASS"), Figures.equity(CubeDecision.PASS), "", "");
        }
        return lines.element();
    }

    private String name(Rollout rollout, int place) {
        Roll roll = moment.dice();
        if (roll == null) {
            return tr(place == 0 ? "analysis.choice.NO_DOUBLE" : "analysis.advice.DOUBLE_TAKE");
        }
        Play play = LegalPlays.of(moment.position(), moment.onRoll(), roll)
                .get(rollout.plays().get(place));
        return AdviceDrawing.notation(moment, play.moves());
    }
}
