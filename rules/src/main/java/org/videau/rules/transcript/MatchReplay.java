package org.videau.rules.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.Rule;
import org.videau.rules.board.Position;
import org.videau.rules.match.Score;

/** Follows the score from game to game, and decides what options each game is judged under. */
final class MatchReplay {
    private final Transcript transcript;
    private final List<Frame> frames = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private Score score = Score.LOVE_ALL;
    private Transcript.@Nullable GameRecord previous;

    MatchReplay(Transcript transcript) {
        this.transcript = transcript;
    }

    Replay run() {
        List<Transcript.GameRecord> games = transcript.games();
        for (int index = 0; index < games.size(); index++) {
            Transcript.GameRecord game = games.get(index);
            boolean follows = previous != null && game.number() <= previous.number() + 1;
            checkScoreLine(game, follows);
            GameReplay replay = new GameReplay(
                    index + 1,
                    game,
                    transcript.optionsAt(game.score(), isPastCrawford(game, follows)),
                    transcript.isOn("jacoby").isEmpty());
            Optional<Item.Won> won = replay.run();
            // A session has no end of its own, and is often saved once the next game has begun.
            boolean nextGameOfASession = transcript.length() == 0 && index > 0;
            if (won.isEmpty()
                    && index == games.size() - 1
                    && !transcript.isDecided(game.score())
                    && !nextGameOfASession) {
                int line = game.items().isEmpty()
                        ? game.line()
                        : game.items().get(game.items().size() - 1).line();
                throw new RefusedException("transcript.cutShort", line, game.number());
            }
            frames.addAll(replay.frames());
            replay.frames().forEach(frame -> findings.addAll(frame.findings()));
            score = won.map(win -> game.score().plus(win.side(), win.points())).orElse(game.score());
            // Without its result, a game cannot vouch for the next score line.
            previous = won.isPresent() ? game : null;
        }
        return new Replay(transcript, score, frames, findings);
    }

    private void checkScoreLine(Transcript.GameRecord game, boolean follows) {
        if (follows && !game.score().equals(score)) {
            findings.add(new Finding(
                    game.line(), Rule.R22, Message.of("finding.scoreLine", game.score(), score), Position.START));
        } else if (transcript.isDecided(game.score()) && !game.items().isEmpty()) {
            findings.add(
                    new Finding(game.line(), Rule.R22, Message.of("finding.afterMatch", game.score()), Position.START));
        }
    }

    /** Where the game before is not in the file, a double is the only sign that the Crawford game is past. */
    private boolean isPastCrawford(Transcript.GameRecord game, boolean follows) {
        return follows && previous != null
                ? previous.score().leading() == transcript.length() - 1
                : game.items().stream().anyMatch(Item.Cubed.class::isInstance);
    }
}
