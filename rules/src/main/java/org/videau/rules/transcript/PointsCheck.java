package org.videau.rules.transcript;

import java.util.Arrays;
import java.util.Optional;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.MatchOptions;

/** Judges the points written for a game, allowing for how exporters write the last game of a match. */
record PointsCheck(MatchOptions options, Cube cube, Item.Won won, boolean jacobyUnknown) {

    /** {@code known} is the result on the board; without one, the game was resigned. */
    Optional<RuleException> objection(Optional<GameResult> known) {
        if (known.isEmpty()) {
            boolean possible =
                    Arrays.stream(WinKind.values()).anyMatch(kind -> kind.points() * cube.value() == won.points());
            return possible || isWholeMatch()
                    ? Optional.empty()
                    : Optional.of(new RuleException(Rule.R24, "finding.resignedPoints", won.points(), cube.value()));
        }
        GameResult result = known.get();
        boolean passed = result.ending() == GameResult.Ending.DOUBLE_PASSED;
        if (result.winner() != won.side()) {
            return Optional.of(new RuleException(passed ? Rule.R21 : Rule.R18, "finding.wrongWinner"));
        }
        boolean maybeJacoby =
                jacobyUnknown && options.isUnlimited() && cube.owner() == null && won.points() == cube.value();
        if (won.points() == result.points() || maybeJacoby || (result.points() >= needed() && isWholeMatch())) {
            return Optional.empty();
        }
        return Optional.of(
                new RuleException(passed ? Rule.R21 : Rule.R19, "finding.wrongPoints", won.points(), result.points()));
    }

    /** The points as written, unless they only stand for "the match". */
    int counted() {
        return isWholeMatch() && won.points() > mostAtStake() ? needed() : won.points();
    }

    private boolean isWholeMatch() {
        return !options.isUnlimited()
                && (won.points() == needed()
                        || won.points() == options.length()
                        || won.points() > Math.max(mostAtStake(), options.length()));
    }

    private int needed() {
        return options.length() - options.startingScore().of(won.side());
    }

    private int mostAtStake() {
        return WinKind.BACKGAMMON.points() * cube.value();
    }
}
