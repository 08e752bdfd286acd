package org.videau.rules.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.videau.rules.board.Play;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Cube;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;

/** Writes down a list of actions as a transcript. */
final class Recorder {
    private final MatchOptions options;
    private final List<Transcript.GameRecord> games = new ArrayList<>();
    private List<Item> items = new ArrayList<>();
    private int startingCube = 1;

    Recorder(MatchOptions options) {
        this.options = options;
    }

    Transcript record(String white, String red, List<Action> actions) {
        Match match = Match.start(options);
        for (Action action : actions) {
            Match next = match.apply(action);
            note(match, action, next);
            match = next;
        }
        return transcript(white, red, options, games);
    }

    static Transcript transcript(String white, String red, MatchOptions options, List<Transcript.GameRecord> games) {
        Map<String, String> tags = Map.of(
                "crawford", onOff(options.crawford()),
                "jacoby", onOff(options.jacoby()),
                "beaver", onOff(options.beaver()),
                "gammons", onOff(options.gammons()),
                "cubelimit",
                        String.valueOf(
                                !options.cube() ? 1 : options.cubeLimit() == 0 ? Cube.MAX_VALUE : options.cubeLimit()));
        return new Transcript(white, red, options.length(), tags, games);
    }

    private void note(Match before, Action action, Match after) {
        if (action instanceof Action.OpeningRoll) {
            startingCube = after.cube().value();
        } else if (action instanceof Action.UseCube use) {
            int value = switch (use.action()) {
                case DOUBLE -> before.cube().value() * 2;
                case BEAVER, RACCOON -> after.cube().value();
                case TAKE, PASS -> 0;
            };
            items.add(new Item.Cubed(0, use.side(), use.action(), value));
        } else if (before.game().turn().isPresent()
                && after.game().turnsPlayed() > before.game().turnsPlayed()) {
            Turn turn = before.game().turn().get();
            Play play = turn.legalPlays().stream()
                    .filter(legal -> legal.result().equals(after.game().position()))
                    .findFirst()
                    .orElseThrow();
            items.add(new Item.Played(0, turn.side(), turn.roll(), play.moves()));
        }
        if (after.results().size() > before.results().size()) {
            GameResult result = after.results().get(before.results().size());
            endGame(before, result.winner(), result.points());
        } else if (after.outOfTime().isPresent()) {
            // The format has no clock: a loss on time is written as a match conceded.
            Side winner = after.outOfTime().get().opponent();
            endGame(
                    before,
                    winner,
                    options.isUnlimited()
                            ? after.cube().value()
                            : options.length() - after.score().of(winner));
        }
    }

    private void endGame(Match before, Side winner, int points) {
        items.add(new Item.Won(0, winner, points));
        games.add(new Transcript.GameRecord(0, games.size() + 1, before.score(), startingCube, items));
        items = new ArrayList<>();
        startingCube = 1;
    }

    static String onOff(boolean on) {
        return on ? "On" : "Off";
    }
}
