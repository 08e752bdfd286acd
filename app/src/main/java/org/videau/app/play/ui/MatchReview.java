package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.progressbar.ProgressBar;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.router.QueryParameters;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.AnalysisJob;
import org.videau.app.play.AnalysisProgressed;
import org.videau.app.play.HintService;
import org.videau.app.play.ReviewedMatch;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Analysis;

/** A finished match under three tabs: its summary, once the engine has been through it, its moves, and its blunders to play again. */
final class MatchReview extends Div {

    static final String STEP = "step";
    static final String BLUNDERS = "blunders";

    private final Tabs tabs =
            new Tabs(new Tab(tr("analysis.summary")), new Tab(tr("analysis.moves")), new Tab(tr("quiz.title")));
    private final Div noQuizYet = Blocks.hint("");
    private final Div quiz = new Div(noQuizYet);
    private final transient HintService hints;
    private final transient Optional<Side> quizzed;
    private final Div summary = Blocks.stack();
    private final ProgressBar progress = new ProgressBar();
    private final Div waiting = Blocks.hint("");
    private final ReplayPlayer player;
    private final transient Optional<Integer> studied;
    private final transient Supplier<AnalysisJob> request;
    private final transient Function<Analysis, ReviewedMatch> asSeen;
    private transient @Nullable AnalysisJob job;

    /** {@code studied} is the step to open at, and {@code quizzed} the side whose blunders to start with. */
    MatchReview(
            ReplayPlayer player,
            Optional<Integer> studied,
            Supplier<AnalysisJob> request,
            Function<Analysis, ReviewedMatch> asSeen,
            HintService hints,
            Optional<Side> quizzed,
            LiveUpdates live) {
        this.hints = hints;
        this.quizzed = quizzed;
        this.player = player;
        this.studied = studied;
        this.request = request;
        this.asSeen = asSeen;
        progress.getElement().setAttribute("aria-label", tr("analysis.running"));
        tabs.addSelectedChangeListener(chosen -> showTheTab());
        addClassName("review");
        add(tabs, summary, player, quiz);
        quizzed.ifPresent(side -> tabs.setSelectedIndex(2));
        showTheTab();
        ask();
        live.follow(this, Topic.of(AnalysisProgressed.class), this::refresh);
    }

    private void showTheTab() {
        summary.setVisible(tabs.getSelectedIndex() == 0);
        player.setVisible(tabs.getSelectedIndex() == 1);
        quiz.setVisible(tabs.getSelectedIndex() == 2);
    }

    private void ask() {
        summary.removeAll();
        try {
            job = request.get();
            summary.add(Blocks.of("card", waiting, progress));
            noQuizYet.setText(tr("analysis.running"));
            refresh();
        } catch (ProblemException refused) {
            explain(tr(refused.reason()));
            if (refused.kind() == ProblemException.Kind.TOO_MANY) {
                summary.add(Blocks.row(Buttons.plain(tr("analysis.tryAgain"), this::ask)));
            }
        }
    }

    private void refresh() {
        if (job == null) {
            return;
        }
        progress.setValue(job.shareDone());
        waiting.setText(tr(job.shareDone() == 0 ? "analysis.waiting" : "analysis.running"));
        if (job.isOver()) {
            summary.removeAll();
            job.analysis().map(asSeen).ifPresentOrElse(this::show, () -> explain(tr("analysis.failed")));
            job = null;
        }
    }

    private void explain(String whyNoAnalysis) {
        summary.add(new Paragraph(whyNoAnalysis));
        noQuizYet.setText(whyNoAnalysis);
    }

    private void show(ReviewedMatch match) {
        player.mark(match.decisions());
        quiz.removeAll();
        quiz.add(new BlunderQuiz(match, player::name, hints, quizzed));
        summary.add(new HtmlFragment(new SummaryDrawing(match, player::name).element()).onAction(this::goTo));
        studied.ifPresent(step -> {
            player.study(step);
            tabs.setSelectedIndex(1);
        });
    }

    /** By its address, so that the browser's Back returns to the summary, and a position can be shared. */
    private void goTo(long step) {

        UI.getCurrent()
                .navigate(
                        UI.getCurrent().getActiveViewLocation().getPath(),
                        QueryParameters.of(STEP, String.valueOf(step)));
    }
}
