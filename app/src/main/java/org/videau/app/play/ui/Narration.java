package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Set;
import org.videau.app.play.GameSeat;
import org.videau.app.play.LiveGame;
import org.videau.app.play.MatchLog;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.PlayNotation;

/** A game in words: what has just happened, and what it is waiting for. It is also what a screen reader announces. */
final class Narration {
    private final LiveGame game;
    private final Set<Side> mine;

    Narration(LiveGame game, Set<Side> mine) {
        this.game = game;
        this.mine = mine;
    }

    static String name(LiveGame game, Side side) {
        GameSeat seat = game.seat(side);
        return seat.kind() == GameSeat.Kind.COMPUTER ? tr("game.computer") : nameOr(seat.name(), side);
    }

    static String nameOr(String written, Side side) {
        return written.isEmpty() ? tr(side.label()) : written;
    }

    static String title(MatchOptions options) {
        return options.salonGame()
                ? tr("game.salon")
                : options.isUnlimited() ? tr("game.session", options.games()) : tr("game.match", options.length());
    }

    static String play(String name, Side side, Roll roll, Position before, List<Move> moves) {
        return moves.isEmpty()
                ? tr("game.couldNotMove", name, dice(roll))
                : tr("game.played", name, dice(roll), PlayNotation.format(before, side, moves));
    }

    String past() {
        Match match = game.match();
        MatchLog log = game.log();
        if (match.game().result().isPresent()) {
            GameResult last = match.results().get(match.results().size() - 1);
            return tr(
                    "game.won",
                    name(game, last.winner()),
                    last.points(),
                    tr("game.kind." + last.kind()),
                    tr("game.ending." + last.ending()));
        }
        Action latest = log.actions().stream()
                .filter(action -> !MatchLog.isTime(action))
                .reduce((earlier, later) -> later)
                .orElse(null);
        if (latest instanceof Action.OpeningRoll dice) {
            return tr(
                    dice.white() == dice.red() ? "game.tied" : "game.opened",
                    name(game, WHITE),
                    dice.white(),
                    name(game, RED),
                    dice.red());
        }
        if (latest instanceof Action.UseCube use && use.action() != CubeAction.DOUBLE) {
            return tr(
                    "game.cube." + use.action(),
                    name(game, use.side()),
                    match.cube().value());
        }
        if (latest instanceof Action.AnswerResignation answer) {
            return tr("game.playsOn", name(game, answer.side()));
        }
        MatchLog.LastTurn turn = log.lastTurn();
        return turn == null ? "" : play(name(game, turn.side()), turn.side(), turn.roll(), turn.before(), turn.moves());
    }

    String next() {
        Match match = game.match();
        if (game.status() == LiveGame.Status.SETTLED || game.status() == LiveGame.Status.PAUSED) {
            return tr("game.status." + game.status());
        }
        if (match.isOver()) {
            return match.winner()
                    .map(winner ->
                            tr(match.outOfTime().isPresent() ? "game.wonOnTime" : "game.over", name(game, winner)))
                    .orElse(tr("game.level"));
        }
        if (!game.hasStarted()) {
            return tr("game.waitingForPlayer");
        }
        return match.toAct()
                .map(this::awaiting)
                .or(() -> game.awaited().map(side -> tr("game.toThrow", name(game, side))))
                .orElse(tr("game.throwOne"));
    }

    private String awaiting(Side side) {
        Match match = game.match();
        String name = name(game, side);
        if (match.game().phase() instanceof Phase.Resigning offer) {
            return tr("game.resigns", name(game, offer.side()), tr("game.kind." + offer.kind()));
        }
        if (match.isDoubleOffered()) {
            return tr(
                    "game.cube.DOUBLE",
                    name(game, side.opponent()),
                    match.cube().value() * 2);
        }
        return match.game()
                .turn()
                .map(turn -> {
                    if (turn.playableDice() == 0) {
                        return tr(
                                turn.position().checkers(side, Position.BAR) > 0 ? "game.cannotEnter" : "game.blocked",
                                name,
                                dice(turn.roll()));
                    }
                    if (turn.isComplete() && mine.contains(side)) {
                        return tr(
                                turn.diceLeft().isEmpty() ? "game.confirmTurn" : "game.restBlocked",
                                PlayNotation.format(turn.startingPosition(), side, turn.moves()));
                    }
                    if (turn.moves().isEmpty() && turn.legalPlays().size() == 1) {
                        return tr("game.onlyPlay", name, dice(turn.roll()));
                    }
                    return tr("game.toMove", name, dice(turn.roll()));
                })
                .orElse(tr("game.toRoll", name));
    }

    /** "3-1", which unlike "31" is not read out as a number. */
    static String dice(Roll roll) {
        return roll.high() + "-" + roll.low();
    }
}
