package org.videau.rules.game;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** A roll being played one checker at a time. Every move that it accepts can be completed into a legal play. */
public final class Turn {
    private final Start start;
    private final Position position;
    private final List<Move> moves;
    private final List<Integer> diceLeft;
    private final @Nullable Turn beforeLastGesture;

    private record Start(Position position, Side side, Roll roll, List<Play> plays) {}

    private Turn(Start start, Position position, List<Move> moves, List<Integer> diceLeft, @Nullable Turn before) {
        this.start = start;
        this.position = position;
        this.moves = List.copyOf(moves);
        this.diceLeft = List.copyOf(diceLeft);
        this.beforeLastGesture = before;
    }

    static Turn begin(Position position, Side side, Roll roll) {
        Start start = new Start(position, side, roll, LegalPlays.of(position, side, roll));
        return new Turn(start, position, List.of(), roll.dice(), null);
    }

    public Side side() {
        return start.side();
    }

    public Roll roll() {
        return start.roll();
    }

    public Position startingPosition() {
        return start.position();
    }

    public Position position() {
        return position;
    }

    /** The legal plays from the start of the turn. */
    public List<Play> legalPlays() {
        return start.plays();
    }

    /** The moves made so far, one for each die. */
    public List<Move> moves() {
        return moves;
    }

    public List<Integer> diceLeft() {
        return diceLeft;
    }

    /** How many dice the position lets the player use: none when the turn is blocked. */
    public int playableDice() {
        return start.plays().get(0).moves().size();
    }

    public boolean isComplete() {
        return moves.size() == playableDice() || position.hasBorneOffAll(side());
    }

    /** Every move that would be accepted now, by one die or by several. */
    public Set<Move> legalMoves() {
        Set<Move> legal = new LinkedHashSet<>();
        for (int from = Position.BAR; from > Position.OFF; from--) {
            for (Turn end : journeys(from)) {
                legal.add(new Move(from, end.lastPoint()));
            }
        }
        return legal;
    }

    /** Of several routes, takes one that uses the fewest dice, then one that hits least, then the smaller die. */
    Turn move(Move move) {
        Turn end = journeys(move.from()).stream()
                .filter(journey -> journey.lastPoint() == move.to())
                .min(comparingInt((Turn journey) -> journey.moves.size())
                        .thenComparingInt(journey -> journey.position.checkers(side().opponent(), Position.BAR)))
                .orElseThrow(() -> MoveRefusal.explain(this, move));
        return new Turn(start, end.position, end.moves, end.diceLeft, this);
    }

    Turn undo() {
        if (beforeLastGesture == null) {
            throw new RuleException(Rule.R06, "turn.nothingToUndo");
        }
        return beforeLastGesture;
    }

    Turn restarted() {
        return new Turn(start, start.position(), List.of(), roll().dice(), null);
    }

    /** The turn after each way of moving one checker from this point, by one die or more. */
    private List<Turn> journeys(int from) {
        List<Turn> ends = new ArrayList<>();
        for (int die : new LinkedHashSet<>(diceLeft)) {
            if (Step.objectionToDie(position, side(), from, die).isEmpty()) {
                Turn next = step(from, die);
                if (next.canBeCompleted()) {
                    ends.add(next);
                    ends.addAll(next.lastPoint() == Position.OFF ? List.of() : next.journeys(next.lastPoint()));
                }
            }
        }
        return ends;
    }

    private Turn step(int from, int die) {
        Move move = Move.by(from, die);
        List<Move> made = new ArrayList<>(moves);
        made.add(move);
        List<Integer> left = new ArrayList<>(diceLeft);
        left.remove(Integer.valueOf(die));
        return new Turn(start, position.move(side(), move), made, left, beforeLastGesture);
    }

    /** No move of a double can strand another, so only the first of two different dice can be a wrong turning. */
    private boolean canBeCompleted() {
        return roll().isDouble()
                || diceLeft.isEmpty()
                || Step.canPlay(position, side(), diceLeft.get(0))
                || legalPlays().stream().anyMatch(play -> play.result().equals(position));
    }

    private int lastPoint() {
        return moves.get(moves.size() - 1).to();
    }
}
