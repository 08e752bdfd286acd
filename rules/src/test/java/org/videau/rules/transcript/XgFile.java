package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Score;

/** Writes an {@code .xg} file, one record at a time. */
final class XgFile {
    private final List<ByteBuffer> records = new ArrayList<>();

    XgFile(int length, String left, String right) {
        add(0).putInt(92, length)
                .put(100, (byte) 1)
                .put(102, (byte) 1)
                .putInt(552, 30)
                .put(880, left.getBytes(UTF_16LE))
                .put(1138, right.getBytes(UTF_16LE));
    }

    /** A match that has no beaver. */
    static XgFile of(Replay replay) {
        XgFile file = new XgFile(
                replay.transcript().length(),
                replay.transcript().left(),
                replay.transcript().right());
        int game = 0;
        for (Frame frame : replay.frames()) {
            if (frame.game() != game) {
                game = frame.game();
                file.game(game, replay.transcript().games().get(game - 1).score());
            }
            Item item = frame.item();
            if (item instanceof Item.Played played) {
                file.play(
                        item.side(),
                        played.roll(),
                        played.moves(),
                        frame.before().position(),
                        frame.after());
            } else if (item instanceof Item.Cubed cubed && cubed.action() != CubeAction.DOUBLE) {
                file.doubles(item.side().opponent(), cubed.action() == CubeAction.TAKE ? 1 : 0);
            } else if (item instanceof Item.Won won) {
                file.wins(won.side(), won.points());
            }
        }
        return file;
    }

    XgFile game(int number, Score score) {
        add(1).putInt(12, score.white()).putInt(16, score.red()).putInt(48, number);
        return this;
    }

    XgFile doubles(Side side, int... answers) {
        ByteBuffer fields = add(2).putInt(12, sign(side)).putInt(16, 1);
        for (int round = 0; round < 3; round++) {
            fields.putInt(20 + 4 * round, round < answers.length ? answers[round] : -1);
        }
        return this;
    }

    XgFile play(Side side, Roll roll, List<Move> moves, Position before, Position after) {
        ByteBuffer fields = add(3).put(9, board(before, Side.WHITE))
                .put(35, board(after, side))
                .putInt(64, sign(side));
        for (int die = 0; die < 4; die++) {
            fields.putInt(68 + 8 * die, die < moves.size() ? moves.get(die).from() - 1 : -1);
            fields.putInt(72 + 8 * die, die < moves.size() ? moves.get(die).to() - 1 : -1);
        }
        fields.putInt(100, roll.first()).putInt(104, roll.second());
        return this;
    }

    XgFile wins(Side side, int points) {
        add(4).putInt(24, sign(side)).putInt(28, points);
        return this;
    }

    List<ByteBuffer> records() {
        return records;
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            for (ByteBuffer fields : records) {
                out.write(fields.array());
            }
        }
        ByteBuffer file = buffer(4 + packed.size() + 532 + 36)
                .put("RGMH".getBytes(US_ASCII))
                .put(packed.toByteArray());
        file.put(buffer(532)
                .put(0, "\7temp.xg".getBytes(US_ASCII))
                .putInt(516, packed.size())
                .array());
        CRC32 sum = new CRC32();
        sum.update(file.array(), 4, packed.size() + 532);
        return file.putInt((int) sum.getValue())
                .putInt(1)
                .putInt(1)
                .putInt(532)
                .putInt(packed.size())
                .array();
    }

    private ByteBuffer add(int kind) {
        records.add(buffer(2560).put(8, (byte) kind));
        return records.get(records.size() - 1);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] board(Position position, Side viewer) {
        byte[] points = new byte[26];
        for (int point = 1; point <= Position.BAR; point++) {
            points[point] += (byte) position.checkers(viewer, point);
            points[Position.facing(point)] -= (byte) position.checkers(viewer.opponent(), point);
        }
        return points;
    }

    private static int sign(Side side) {
        return side == Side.WHITE ? 1 : -1;
    }
}
