package org.videau.simulator.cli;

import static org.videau.simulator.cli.Output.formatLine;

import java.util.List;
import java.util.Locale;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.BoardDiagram;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.eval.Endings;

/** Puts the engine's opinion of one position into words. */
final class HintText {
    private static final String CHANCES = "   Win Gammon  Backg.   Lose Gammon  Backg.";

    private HintText() {}

    static String notation(Snapshot moment, Roll roll, Candidate candidate) {
        List<Move> moves = play(moment, roll, candidate).moves();
        return moves.isEmpty() ? "no legal move" : PlayNotation.format(moment.position(), moment.onRoll(), moves);
    }

    static Play play(Snapshot moment, Roll roll, Candidate candidate) {
        return LegalPlays.of(moment.position(), moment.onRoll(), roll).get(candidate.number());
    }

    static String words(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String heading(Match match) {
        MatchOptions options = match.options();
        Side owner = match.cube().owner();
        String game = options.isUnlimited()
                ? "Unlimited session" + (options.jacoby() ? ", Jacoby" : "") + (options.beaver() ? ", beavers" : "")
                : "White " + match.score() + " Red, to " + options.length()
                        + (match.isCrawfordGame() ? ", Crawford game" : "");
        String cube = "the cube is on " + match.cube().value()
                + (owner == null ? ", in the middle" : ", with " + owner.label());
        return BoardDiagram.drawWithLegend(match.game().position(), Locale.ENGLISH)
                + formatLine(
                        "\n%s%s; %s.",
                        game, options.gammons() ? "" : ", no gammons", options.cube() ? cube : "no cube");
    }

    static String plays(Snapshot moment, Roll roll, List<Candidate> plays) {
        StringBuilder text = new StringBuilder(formatLine(
                "%s to play %s.\n\n  %-26s %7s %6s Plies %s",
                moment.onRoll().label(), roll, "", "Equity", "Loss", CHANCES));
        plays.forEach(play -> text.append(formatLine(
                "  %-26s %+7.3f %6.3f %5d %s",
                notation(moment, roll, play),
                play.equity(),
                Math.max(0, plays.get(0).equity() - play.equity()),
                play.plies(),
                chances(play.endings()))));
        return text + "\n  Chances are cubeless percentages; gammons include backgammons, and wins both.\n";
    }

    static String chancesOf(Side side, Endings endings) {
        return formatLine(
                "%s is on roll, with these cubeless chances in a hundred:\n\n  %s\n  %s\n",
                side.label(), CHANCES, chances(endings));
    }

    static String cube(CubeDecision decision) {
        return formatLine(
                        "  No double       %+7.3f\n  Double, take    %+7.3f\n  Double, pass    %+7.3f",
                        decision.noDouble(), decision.take(), CubeDecision.PASS)
                + (Double.isFinite(decision.beaver()) ? formatLine("  Double, beaver  %+7.3f", decision.beaver()) : "")
                + formatLine(
                        "\nBest: %s, %s.",
                        decision.advice() == CubeDecision.Advice.TOO_GOOD
                                ? "too good to double"
                                : decision.shouldDouble() ? "double" : "no double",
                        words(decision.answer()));
    }

    private static String chances(Endings endings) {
        return oneSide(endings) + " " + oneSide(endings.opposite());
    }

    private static String oneSide(Endings endings) {
        return String.format(
                Locale.ROOT,
                "%6.1f %6.1f %7.1f",
                100 * endings.win(),
                100 * (endings.winGammon() + endings.winBackgammon()),
                100 * endings.winBackgammon());
    }
}
