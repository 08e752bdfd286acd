package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.WHITE;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.videau.app.play.Advice;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Cube;
import org.videau.rules.notation.Snapshot;

/** Everything that the board in the browser is told. Sides are "own" (at the bottom) and "other", and points are as "own" counts them. */
final class BoardPicture {
    private static final List<String> WORDS = List.of("board", "point", "bar", "off", "own", "other", "target");

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final Side viewer;

    BoardPicture(Position position, Side viewer) {
        this.viewer = viewer;
        json.put("colour", viewer == WHITE ? "white" : "red");
        checkers(json, position);
        json.putArray("legal");
        json.putArray("dice");
        json.putArray("arrows");
        ObjectNode words = json.putObject("words");
        WORDS.forEach(word -> words.put(word, tr("board.word." + word)));
    }

    /** The position that advice is about, with arrows for its play at that place if it has one. */
    static BoardPicture of(Advice advice, int place, Side viewer) {
        Snapshot moment = advice.moment();
        BoardPicture picture = new BoardPicture(moment.position(), viewer);
        Optional.ofNullable(moment.dice()).ifPresent(roll -> picture.dice(moment.onRoll(), roll, false));
        return place < advice.plays().size()
                ? picture.arrows(moment.onRoll(), advice.movesOf(advice.plays().get(place)))
                : picture;
    }

    /** Keeps that side at the bottom, whoever is to move. */
    BoardPicture facing(Side side) {
        json.put("flipped", side != viewer);
        return this;
    }

    /** So that the points read as that side's plays are written. */
    BoardPicture numberedFor(Side side) {
        json.put("numbering", who(side));
        return this;
    }

    BoardPicture cube(Cube cube) {
        json.putObject("cube")
                .put("value", cube.value())
                .put("owner", cube.owner() == null ? "none" : who(cube.owner()));
        return this;
    }

    BoardPicture die(Side side, int face, boolean used) {
        json.withArray("dice")
                .addObject()
                .put("side", who(side))
                .put("face", face)
                .put("used", used);
        return this;
    }

    BoardPicture dice(Side side, Roll roll, boolean used) {
        return die(side, roll.high(), used).die(side, roll.low(), used);
    }

    BoardPicture dice(Turn turn) {
        List<Integer> left = new ArrayList<>(turn.diceLeft());
        turn.roll().dice().stream()
                .sorted(Comparator.reverseOrder())
                .forEach(face -> die(turn.side(), face, !left.remove(face) || turn.isComplete()));
        return this;
    }

    /** Lets the viewer move: any move is sent to the server, which says why if it refuses. */
    BoardPicture playable(Collection<Move> legal) {
        json.put("playable", true);
        legal.forEach(
                move -> json.withArray("legal").addArray().add(move.from()).add(move.to()));
        return this;
    }

    /** A tap on any place is sent to the server. */
    BoardPicture editable() {
        json.put("editable", true);
        return this;
    }

    /** The cube in front of the side that must answer, at the value that it would have. */
    BoardPicture offer(Cube cube, Side taker) {
        json.putObject("cube")
                .put("value", 2 * cube.value())
                .put("owner", who(taker))
                .put("offered", true);
        return this;
    }

    /** A forced play. The board shows it, and then taps itself. */
    BoardPicture forced(Side side, List<Move> moves) {
        describe(json.putArray("forced"), side, moves);
        return this;
    }

    /** What a tap on the board would do. */
    BoardPicture prompt(String text) {
        json.put("prompt", text);
        return this;
    }

    BoardPicture arrows(Side side, List<Move> moves) {
        describe(json.withArray("arrows"), side, moves);
        return this;
    }

    private void describe(ArrayNode arrows, Side side, List<Move> moves) {
        moves.forEach(move -> arrows.addObject()
                .put("side", who(side))
                .put("from", move.from())
                .put("to", move.to()));
    }

    /** A play to show in motion, once for each {@code id}. */
    BoardPicture motion(int id, Side side, Position before, List<Move> moves) {
        ObjectNode motion = json.putObject("motion").put("id", id).put("side", who(side));
        checkers(motion, before);
        ArrayNode steps = motion.putArray("moves");
        moves.forEach(move -> steps.addArray().add(move.from()).add(move.to()));
        return this;
    }

    String json(int version) {
        return json.put("version", version).toString();
    }

    /** Each side's checkers as that side counts its points: 0 is off, and 25 the bar. */
    private void checkers(ObjectNode target, Position position) {
        for (Side side : Side.values()) {
            ArrayNode counts = target.putArray(who(side));
            IntStream.rangeClosed(Position.OFF, Position.BAR)
                    .forEach(point -> counts.add(position.checkers(side, point)));
        }
    }

    private String who(Side side) {
        return side == viewer ? "own" : "other";
    }
}
