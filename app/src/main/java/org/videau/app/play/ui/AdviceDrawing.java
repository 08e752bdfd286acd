package org.videau.app.play.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.springframework.util.StringUtils;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.play.Advice;
import org.videau.app.play.Decision;
import org.videau.app.play.Severity;
import org.videau.rules.board.Move;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.analysis.Review;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.eval.Endings;

/** The best plays with their equities, or the cube's. */
public final class AdviceDrawing {

    private AdviceDrawing() {}

    /** A play's button has its place as its id. {@code drawn} is the place of the one on the board, or -1. */
    public static Element of(Advice advice, int drawn) {
        return advice.cube().map(AdviceDrawing::cube).orElseGet(() -> plays(advice, drawn, -1));
    }

    /** The same, with what was done. */
    public static Element of(Decision decision, int drawn) {
        Element drawing = decision.review() instanceof Review.OfPlay play
                ? plays(decision.advice(), drawn, play.played().number())
                : cube(decision.advice().cube().orElseThrow());
        return decision.severity() == Severity.SOUND
                ? drawing
                : drawing.prependChild(
                        new Element("p").appendChild(Figures.tag(decision)).appendText(" " + mistake(decision)));
    }

    /** What was done, in the place of what. */
    static String mistake(Decision decision) {
        if (decision.review() instanceof Review.OfCube cube) {
            return tr(
                    "analysis.instead",
                    tr("analysis.choice." + cube.made()),
                    StringUtils.uncapitalize(tr("analysis.choice." + cube.best())));
        }
        Review.OfPlay play = (Review.OfPlay) decision.review();
        return tr(
                "analysis.instead",
                notation(decision.advice(), play.played()),
                notation(decision.advice(), play.best()));
    }

    private static Element plays(Advice advice, int drawn, int played) {
        DataTable table = new DataTable(
                tr("analysis.bestPlays"),
                tr("analysis.bestPlays"),
                tr("analysis.equity"),
                tr("analysis.loss"),
                tr("analysis.wins"),
                tr("analysis.gammons"));
        Candidate best = advice.plays().get(0);
        for (int place : placesByEquity(advice)) {
            Candidate play = advice.plays().get(place);
            Element choice = new Element("div")
                    .appendChild(HtmlFragment.button(place, "link repeatable")
                            .attr("aria-pressed", String.valueOf(place == drawn))
                            .text(notation(advice, play)));
            if (play.number() == played) {
                choice.appendChild(Tags.plain(tr("analysis.played")));
            }
            String rough = play.plies() < best.plies() ? "≈\u00a0" : "";
            table.row(
                    choice,
                    rough + Figures.equity(play.equity()),
                    place == 0 ? "" : rough + Figures.loss(Math.max(0, best.equity() - play.equity())),
                    Figures.percent(play.endings().win()),
                    Figures.gammons(play.endings()));
        }
        Element drawing = HtmlFragment.element("div", "advice").appendChild(table.element());
        drawing.appendChild(HtmlFragment.hint(tr("analysis.gammonsHelp")));
        return advice.plays().stream().anyMatch(play -> play.plies() < best.plies())
                ? drawing.appendChild(HtmlFragment.hint(tr("analysis.rough")))
                : drawing;
    }

    /** The best stays first, whatever a rougher look made of another. */
    private static List<Integer> placesByEquity(Advice advice) {
        return IntStream.range(0, advice.plays().size())
                .boxed()
                .sorted(comparing((Integer place) -> place > 0)
                        .thenComparingDouble(place -> -advice.plays().get(place).equity()))
                .toList();
    }

    private static Element cube(CubeDecision decision) {
        DataTable table = new DataTable(tr("analysis.cube"), tr("analysis.cube"), tr("analysis.equity"));
        table.row(tr("analysis.choice.NO_DOUBLE"), Figures.equity(decision.noDouble()));
        if (decision.usable()) {
            table.row(tr("analysis.advice.DOUBLE_TAKE"), Figures.equity(decision.take()));
            table.row(tr("analysis.advice.DOUBLE_PASS"), Figures.equity(CubeDecision.PASS));
            if (Double.isFinite(decision.beaver())) {
                table.row(tr("analysis.doubleBeaver"), Figures.equity(decision.beaver()));
            }
        }
        Endings endings = decision.endings();
        Element drawing = HtmlFragment.element("div", "advice");
        drawing.appendElement("strong")
                .text(
                        decision.usable()
                                ? tr(
                                        "analysis.best",
                                        tr("analysis.action." + decision.advice()),
                                        StringUtils.uncapitalize(tr("analysis.choice." + decision.answer())))
                                : tr("analysis.noCube"));
        return drawing.appendChild(table.element())
                .appendChild(HtmlFragment.hint(tr(
                        "analysis.cubeHelp",
                        Figures.percent(endings.win()),
                        Figures.percent(endings.winGammon() + endings.winBackgammon()))));
    }

    private static String notation(Advice advice, Candidate play) {
        return notation(advice.moment(), advice.movesOf(play));
    }

    static String notation(Snapshot moment, List<Move> moves) {
        return moves.isEmpty() ? tr("analysis.noMove") : PlayNotation.format(moment.position(), moment.onRoll(), moves);
    }
}
