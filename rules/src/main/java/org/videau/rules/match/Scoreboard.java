package org.videau.rules.match;

import java.util.List;
import java.util.stream.Stream;

/** What a match carries from one game to the next. */
record Scoreboard(Score score, List<GameResult> games, boolean crawfordPlayed, boolean stopped) {

    static Scoreboard start(MatchOptions options) {
        return new Scoreboard(options.startingScore(), List.of(), options.crawfordPlayed(), false);
    }

    /** R23. */
    boolean isCrawfordGame(MatchOptions options) {
        return options.crawford() && !crawfordPlayed && score.leading() == options.length() - 1;
    }

    Scoreboard after(GameResult game, MatchOptions options) {
        return new Scoreboard(
                score.plus(game.winner(), game.points()),
                Stream.concat(games.stream(), Stream.of(game)).toList(),
                crawfordPlayed || isCrawfordGame(options),
                false);
    }

    Scoreboard stop() {
        return new Scoreboard(score, games, crawfordPlayed, true);
    }

    /** R22. */
    boolean isOver(MatchOptions options) {
        return options.isUnlimited()
                ? stopped || (options.games() > 0 && games.size() == options.games())
                : score.leading() >= options.length();
    }
}
