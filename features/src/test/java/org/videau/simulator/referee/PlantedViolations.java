package org.videau.simulator.referee;

import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.board.Play;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Match;
import org.videau.simulator.bulk.Run;

/** The scenarios that the referee prints against a faulty engine. It sits in the referee's package to plant the faults. */
public final class PlantedViolations {
    private PlantedViolations() {}

    public static List<String> scenarios() {
        Engine forgetful = new Engine() {
            @Override
            List<Play> plays(Turn turn) {
                return turn.legalPlays().subList(1, turn.legalPlays().size());
            }
        };
        Engine careless = new Engine() {
            @Override
            int points(Phase.Over result) {
                return 1;
            }

            @Override
            Match applyToMatch(Match match, Action action) {
                return action instanceof Action.UseCube && match.isCrawfordGame() ? match : match.apply(action);
            }
        };
        Engine stingy = new Engine() {
            @Override
            Match applyToMatch(Match match, Action action) {
                return match.apply(
                        action instanceof Action.Resign offer
                                ? new Action.Resign(offer.side(), WinKind.SINGLE)
                                : action);
            }
        };
        return Stream.of(
                        Referee.games(Run.of(1, 1, 1), List.of(Opening.FRESH), forgetful),
                        Referee.games(Run.of(1, 5, 1), List.of(Opening.FRESH), careless),
                        Referee.matches(Run.of(1, 20, 1), careless),
                        Referee.matches(Run.of(1, 20, 1), stingy))
                .flatMap(verdict -> verdict.firstViolation().stream())
                .map(Violation::scenario)
                .toList();
    }
}
