package org.videau.rules.notation;

import static org.videau.rules.board.Side.WHITE;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;
import org.videau.rules.match.Score;

/**
 * A moment of a match, as the GNU IDs and the XGID describe it. White is GNU's player 1 and eXtreme Gammon's bottom
 * player.
 *
 * @param length 0 for an unlimited session
 * @param resignation what the side on roll has offered to resign
 */
public record Snapshot(
        Position position,
        Side onRoll,
        @Nullable Roll dice,
        Cube cube,
        boolean doubleOffered,
        @Nullable WinKind resignation,
        int length,
        Score score,
        boolean crawfordGame,
        boolean jacoby,
        boolean beaver) {

    /** Reads an XGID, a GNU Position ID, or a Position ID and a Match ID joined by a colon. */
    public static Snapshot parse(String id) {
        // GNU Backgammon copies its IDs with their labels.
        String text = id.replaceAll("(?i)(position|match|gnubg) ID ?:", " ").strip();
        if (text.regionMatches(true, 0, Xgid.PREFIX, 0, Xgid.PREFIX.length())
                || text.chars().filter(character -> character == ':').count() > 2) {
            return Xgid.parse(text);
        }
        String[] ids = text.split("[:\\s]+", 2);
        return ids.length == 2
                ? MatchId.parse(ids[0], ids[1])
                : new Snapshot(
                        PositionId.parse(text, WHITE),
                        WHITE,
                        null,
                        Cube.CENTRED,
                        false,
                        null,
                        0,
                        Score.LOVE_ALL,
                        false,
                        false,
                        false);
    }

    /** Mid-turn, this is the position that the dice were rolled in. */
    public static Snapshot of(Match match) {
        Phase phase = match.game().phase();
        WinKind resignation = null;
        if (phase instanceof Phase.Resigning offer) {
            phase = offer.interrupted();
            resignation = offer.kind();
        }
        Optional<Turn> turn = phase instanceof Phase.Moving moving ? Optional.of(moving.turn()) : Optional.empty();
        Side onRoll = phase instanceof Phase.ToRoll toRoll
                ? toRoll.side()
                : turn.map(Turn::side).orElse(WHITE);
        MatchOptions options = match.options();
        return new Snapshot(
                turn.map(Turn::startingPosition).orElse(match.game().position()),
                onRoll,
                turn.map(Turn::roll).orElse(null),
                match.cube(),
                match.isDoubleOffered(),
                resignation,
                options.length(),
                match.score(),
                match.isCrawfordGame(),
                options.jacoby(),
                options.beaver());
    }

    /** The same turn, before any dice, double or resignation. */
    public Snapshot beforeRolling() {
        return withDice(null);
    }

    /** The same turn with these dice, and no double or resignation. */
    public Snapshot withDice(@Nullable Roll roll) {
        return new Snapshot(position, onRoll, roll, cube, false, null, length, score, crawfordGame, jacoby, beaver);
    }

    /** A match that carries on from here. */
    public Match toMatch() {
        return toMatch(options -> options);
    }

    /** The same, with options that no ID holds. */
    public Match toMatch(UnaryOperator<OptionsBuilder> more) {
        OptionsBuilder options = length == 0
                ? MatchOptions.unlimited(0).jacoby(jacoby).beaver(beaver)
                : MatchOptions.match(length).crawfordPlayed(score.leading() == length - 1 && !crawfordGame);
        return toMatch(more.apply(options).startingScore(score).build());
    }

    /** The same, under options that already have this score. */
    public Match toMatch(MatchOptions options) {
        Match match = Match.start(options).at(position, onRoll).withCube(cube);
        if (dice != null) {
            match = match.apply(new Action.RollDice(onRoll, dice));
        }
        if (doubleOffered) {
            match = match.apply(new Action.UseCube(onRoll, CubeAction.DOUBLE));
        }
        return resignation == null ? match : match.apply(new Action.Resign(onRoll, resignation));
    }

    /** The Position ID, a colon and the Match ID. */
    public String gnuId() {
        return PositionId.format(position, onRoll) + ":" + MatchId.format(this);
    }

    public String xgid() {
        return Xgid.format(this);
    }
}
