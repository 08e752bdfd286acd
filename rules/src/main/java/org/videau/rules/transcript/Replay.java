package org.videau.rules.transcript;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Optional;
import org.videau.rules.board.Side;
import org.videau.rules.match.Score;

/** A transcript played through the rules. After a finding the replay carries on as the players did. */
public record Replay(Transcript transcript, Score score, List<Frame> frames, List<Finding> findings) {

    /** Referees a transcript, or refuses one that stops in the middle of a game. */
    public static Replay of(Transcript transcript) {
        return new MatchReplay(transcript).run();
    }

    /** Empty if nobody reached the length. */
    public Optional<Side> winner() {
        boolean reached =
                transcript.length() > 0 && score.leading() >= transcript.length() && score.white() != score.red();
        return reached ? Optional.of(score.white() > score.red() ? WHITE : RED) : Optional.empty();
    }

    /** The match in the {@code .mat} format. */
    public String toMat() {
        return new MatWriter(this).write();
    }
}
