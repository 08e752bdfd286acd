package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;
import static org.videau.simulator.cli.Output.formatLine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Replay;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.analysis.Performance;
import org.videau.simulator.analysis.Review;

/** Puts an analysis into words. */
record AnalysisText(Replay replay, Analysis analysis) {
    /** A decision that lost equity. {@code dice} is empty for the cube. */
    record Mistake(
            int game, int line, String player, String position, String dice, String made, String best, double loss) {}

    String name(Side side) {
        String name =
                side == WHITE ? replay.transcript().left() : replay.transcript().right();
        return name.isBlank() ? side.label().toString() : name;
    }

    List<Mistake> errors(double least) {
        List<Mistake> errors = new ArrayList<>();
        for (Review review : analysis.reviews()) {
            Snapshot before = replay.frames().get(review.frame()).before();
            if (review instanceof Review.OfPlay play && play.loss() > 0 && play.loss() >= least) {
                Roll roll = requireNonNull(before.dice());
                errors.add(mistake(
                        review,
                        roll.toString(),
                        HintText.notation(before, roll, play.played()),
                        HintText.notation(before, roll, play.best()),
                        play.loss()));
            } else if (review instanceof Review.OfCube cube && cube.made() != cube.best() && cube.loss() >= least) {
                errors.add(mistake(review, "", HintText.words(cube.made()), HintText.words(cube.best()), cube.loss()));
            }
        }
        return errors;
    }

    private Mistake mistake(Review review, String dice, String made, String best, double loss) {
        Frame frame = replay.frames().get(review.frame());

        // Without the dice, a hint on the ID is about the cube.
        Snapshot shown = dice.isEmpty() ? frame.before().beforeRolling() : frame.before();
        return new Mistake(
                frame.game(), frame.item().line(), name(review.side()), shown.gnuId(), dice, made, best, loss);
    }

    String describe(double least) {
        int length = replay.transcript().length();
        StringBuilder text = new StringBuilder("%s %s %s, %s\n\n"
                .formatted(name(WHITE), replay.score(), name(RED), length == 0 ? "unlimited" : "to " + length));
        text.append(
                formatLine("  %10s %9s %12s %9s %12s", "Error rate", "Decisions", "Checker loss", "Cube loss", "Luck"));
        for (Side side : Side.values()) {
            Performance player = analysis.of(side);
            String luck = String.format(
                    Locale.ROOT, length == 0 ? "%+.2f pts" : "%+.1f%%", (length == 0 ? 1 : 100) * player.luck());
            String rate = player.decisions() == 0 ? "-" : String.format(Locale.ROOT, "%.1f", player.errorRate());
            text.append(formatLine(
                    "  %10s %9d %12.3f %9.3f %12s  %s",
                    rate, player.decisions(), player.checkerLoss(), player.cubeLoss(), luck, name(side)));
        }
        text.append(formatLine(
                "\n  Luck is what a player's own rolls added to their %s.\n  The error rate is counted as eXtreme Gammon counts PR. GNU Backgammon prints about double.\n  Resignations and raccoons are not judged.",
                length == 0 ? "score" : "chance of winning the match"));
        if (analysis.passedOver() > 0) {
            text.append(formatLine(
                    "  %d step(s) broke a rule or followed a broken record, and were passed over: see replay.",
                    analysis.passedOver()));
        }
        List<Mistake> errors = errors(least);
        text.append(
                formatLine("\n  %d decision(s) lost %s or more%s", errors.size(), least, errors.isEmpty() ? "." : ":"));
        errors.forEach(error -> text.append(formatLine(
                "  %6.3f  game %d, line %d, %s: %s; best was %s  (%s)",
                error.loss(),
                error.game(),
                error.line(),
                error.player(),
                (error.dice() + " " + error.made()).strip(),
                error.best(),
                error.position())));
        return text.toString();
    }
}
