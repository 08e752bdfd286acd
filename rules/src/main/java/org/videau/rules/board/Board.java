package org.videau.rules.board;

import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;

/**
 * A mutable position for bulk play: a turn allocates nothing. Call {@link #roll}, then {@link #play} with the number of
 * one of the plays. Not thread-safe.
 */
public final class Board {
    private final PlayGenerator generator = new PlayGenerator();
    private Half mover = new Half();
    private Half waiting = new Half();
    private Side onRoll = WHITE;
    private int touched;

    public Board(Position position, Side onRoll) {
        reset(position, onRoll);
    }

    public void reset(Position position, Side side) {
        mover.load(position, side);
        waiting.load(position, side.opponent());
        onRoll = side;
    }

    public Side onRoll() {
        return onRoll;
    }

    /** Finds the legal plays, one for each distinct result, and counts them. A blocked roll has one, with no move. */
    public int roll(int firstDie, int secondDie) {
        return generator.generate(mover, waiting, Math.max(firstDie, secondDie), Math.min(firstDie, secondDie));
    }

    /** Makes a play of the last roll, numbered from 0 as in {@link LegalPlays#of}, and passes the turn. */
    public void play(int number) {
        make(generator.play(number));
    }

    /** Becomes what another board would be after one of the plays of its last roll. That board stays as it is. */
    public void follow(Board before, int number) {
        mover.copy(before.mover);
        waiting.copy(before.waiting);
        onRoll = before.onRoll;
        make(before.generator.play(number));
    }

    private void make(int moves) {
        touched = 0;
        for (int play = moves; play != PackedPlay.NO_MOVE; play = PackedPlay.rest(play)) {
            move(PackedPlay.firstFrom(play), PackedPlay.firstDie(play));
        }
        Half next = waiting;
        waiting = mover;
        mover = next;
        onRoll = onRoll.opponent();
    }

    private void move(int from, int die) {
        mover.add(from, -1);
        touched |= 1 << from;
        int to = from - die;
        if (to > Position.OFF) {
            touched |= 1 << to;
            mover.add(to, 1);
            if (waiting.counts[Position.facing(to)] != 0) {
                waiting.add(Position.facing(to), -1);
                waiting.add(Position.BAR, 1);
            }
        }
    }

    /** Whether the side that has just played bore off its last checker. */
    public boolean isOver() {
        return waiting.occupied == 0;
    }

    /** A side's checkers on one of its points, from 1 to {@link Position#BAR}. */
    public int checkers(Side side, int point) {
        return half(side).counts[point];
    }

    /** The points where a side has a checker, the bar included: bit n is its point n. */
    public int occupied(Side side) {
        return half(side).occupied;
    }

    /** As {@link #occupied}, for two checkers or more. */
    public int stacked(Side side) {
        return half(side).stacked;
    }

    /** As {@link #occupied}: the points that the last play left or reached, as its side counts them. */
    public int touched() {
        return touched;
    }

    private Half half(Side side) {
        return side == onRoll ? mover : waiting;
    }

    public Position position() {
        return Position.of(this::checkers);
    }

    List<Move> moves(int number) {
        List<Move> moves = new ArrayList<>(4);
        for (int play = generator.play(number); play != PackedPlay.NO_MOVE; play = PackedPlay.rest(play)) {
            moves.add(Move.by(PackedPlay.firstFrom(play), PackedPlay.firstDie(play)));
        }
        return moves;
    }
}
