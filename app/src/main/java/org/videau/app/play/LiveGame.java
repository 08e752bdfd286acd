package org.videau.app.play;

import static java.util.Objects.requireNonNull;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.videau.app.event.MatchRef;
import org.videau.app.platform.security.Secrets;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.DiceKey;
import org.videau.rules.dice.DiceProof;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** A game on screen. Its seed never leaves this class before the end. */
public final class LiveGame {
    private final GameRow row;
    private final MatchLog log;

    public enum Status {
        OPEN,
        PAUSED,
        FINISHED,
        /** A tournament match whose result the director entered by hand. */
        SETTLED
    }

    LiveGame(GameRow row, MatchLog log) {
        this.row = row;
        this.log = log;
    }

    public String id() {
        return row.id();
    }

    public Status status() {
        return row.status();
    }

    public MatchLog log() {
        return log;
    }

    public Match match() {
        return log.match();
    }

    public GameSeat seat(Side side) {
        return row.seats().get(side.ordinal());
    }

    /** Empty for a game between people. */
    public Optional<Level> level() {
        return seat(RED).kind() == GameSeat.Kind.COMPUTER
                ? Optional.of(requireNonNull(seat(RED).level()))
                : Optional.empty();
    }

    public Optional<MatchRef> fixture() {
        return Optional.ofNullable(row.fixture());
    }

    /** For a tournament game, White's first. */
    public List<Integer> entries() {
        return row.seats().stream().map(GameSeat::entry).toList();
    }

    public boolean hasEnded() {
        return status() == Status.FINISHED || status() == Status.SETTLED;
    }

    /** Both sides have added their value to the dice. */
    public boolean hasStarted() {
        return row.seats().stream().noneMatch(seat -> seat.diceValue().isEmpty());
    }

    public boolean isRunning() {
        return status() == Status.OPEN && hasStarted();
    }

    public String commitment() {
        return DiceKey.commitment(row.seed());
    }

    /** How many rolls the commitment does not cover, in a match restored from a backup. */
    public int rollsBefore() {
        return row.rollsBefore();
    }

    /** The opening die of a side that has thrown it, while the other has not. */
    public OptionalInt openingDie(Side side) {
        return side == row.thrown()
                ? OptionalInt.of(side == WHITE ? nextRoll().first() : nextRoll().second())
                : OptionalInt.empty();
    }

    /** Whoever must act, or has yet to answer an opening die. */
    public Optional<Side> awaited() {
        return match().toAct().or(() -> Optional.ofNullable(row.thrown()).map(Side::opponent));
    }

    Action timePassing(long millis) {
        return match().toAct().isPresent()
                ? new Action.TimePasses(millis)
                : new Action.OpeningWait(awaited().orElseThrow(), millis);
    }

    /** Not for a game settled by hand: an undo would resume it, with its dice known. */
    public Optional<DiceProof> proof() {
        return status() == Status.FINISHED
                ? Optional.of(new DiceProof(
                        commitment(),
                        key(),
                        log.rolls().subList(rollsBefore(), log.rolls().size())))
                : Optional.empty();
    }

    /** A transcript starts each game from the usual position, so such a game has none. */
    public boolean wasSetUp() {
        return row.start() != null;
    }

    public Replay replay(Function<Side, String> name) {
        return Replay.of(Transcript.of(
                name.apply(WHITE), name.apply(RED), match().options(), wasSetUp() ? List.of() : log.actions()));
    }

    /** The same for both players, so that they meet there. */
    public String rematchId() {
        return Secrets.hash("rematch " + id()).substring(0, id().length());
    }

    /** An action that answers an earlier version is a repeat or comes too late, and changes nothing. */
    boolean isAt(int version) {
        return isRunning() && log.version() == version;
    }

    boolean awaitsTheComputer() {
        return isRunning()
                && match().toAct()
                        .filter(side -> seat(side).kind() == GameSeat.Kind.COMPUTER)
                        .isPresent();
    }

    GameRow row() {
        return row;
    }

    Roll nextRoll() {
        return key().roll(log.rolls().size() - rollsBefore() + 1L);
    }

    private DiceKey key() {
        return new DiceKey(row.seed(), seat(WHITE).diceValue(), seat(RED).diceValue());
    }
}
