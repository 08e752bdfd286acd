package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;
import static org.videau.rules.transcript.XgArchive.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.videau.rules.RefusedException;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.text.Names;

/**
 * Reads eXtreme Gammon's {@code .xg}: records of one size, whose fields are at the offsets that its makers have published.
 * Its analysis is passed over. The file has no lines, so an item's line is its number in the match.
 */
final class XgReader {
    private static final int RECORD = 2560;
    /** A turn takes two records: one for the cube, and one for the play. */
    private static final int MOST_RECORDS = 2 * Transcript.MAX_ITEMS;

    private static final int UNLIMITED = 99_999;
    private static final int MOST_POINTS = 999_999;
    private static final int WITH_UNICODE = 24;
    private static final int WITH_AUTOMATIC_DOUBLES = 26;
    private static final int WIDE_TEXT = 258;
    private static final List<String> VARIANTS = List.of("Nackgammon", "Hypergammon", "Longgammon");

    private static final int MATCH = 0;
    private static final int GAME = 1;
    private static final int CUBE = 2;
    private static final int PLAY = 3;
    private static final int RESULT = 4;

    private final List<Transcript.GameRecord> games = new ArrayList<>();
    private List<Item> items = new ArrayList<>();
    private Position board = Position.START;
    private Side viewer = WHITE;
    private int version;
    private int line;

    Transcript read(byte[] file) {
        try (InputStream records = XgArchive.match(file)) {
            ByteBuffer header = XgArchive.next(records, RECORD);
            require(header.hasRemaining() && header.get(8) == MATCH);
            version = header.getInt(552);
            Transcript match =
                    new Transcript(name(header, 9, 880), name(header, 50, 1138), length(header), tags(header), games);
            int count = 0;
            for (ByteBuffer next = XgArchive.next(records, RECORD);
                    next.hasRemaining();
                    next = XgArchive.next(records, RECORD)) {
                if (++count > MOST_RECORDS) {
                    throw new RefusedException("transcript.tooManyTurns", Transcript.MAX_ITEMS);
                }
                read(next);
            }
            require(!games.isEmpty());
            // A match may be saved at any moment, and the checksum has shown that nothing is missing.
            if (games.size() > 1 && items.stream().noneMatch(Item.Won.class::isInstance)) {
                games.remove(games.size() - 1);
            }
            return match;
        } catch (IOException damaged) {
            throw new RefusedException("transcript.damagedXg");
        }
    }

    private void read(ByteBuffer fields) throws IOException {
        int kind = fields.get(8);
        require(kind == GAME || !games.isEmpty());
        switch (kind) {
            case GAME -> begin(fields);
            case CUBE -> cube(fields);
            case PLAY -> play(fields);
            case RESULT -> result(fields);
            default -> require(kind > RESULT);
        }
        if (!items.isEmpty() && items.get(0) instanceof Item.Misplayed first) {
            MatReader.requireUsualStart(first);
        }
    }

    private String name(ByteBuffer header, int narrow, int wide) {
        String name = version < WITH_UNICODE
                ? ""
                : UTF_16LE.decode(header.slice(wide, WIDE_TEXT)).toString().split("\0", 2)[0];
        return Names.tidy(name.isEmpty() ? XgArchive.shortText(header, narrow) : name);
    }

    private static int length(ByteBuffer header) throws IOException {
        int variant = header.getInt(96);
        require(variant >= 0 && variant <= VARIANTS.size());
        if (variant > 0) {
            throw new RefusedException("transcript.variant", VARIANTS.get(variant - 1));
        }
        int length = header.getInt(92);
        if (length < 0 || (length > MatchOptions.MAX_LENGTH && length != UNLIMITED)) {
            throw new RefusedException("option.length");
        }
        return length == UNLIMITED ? 0 : length;
    }

    private static Map<String, String> tags(ByteBuffer header) {
        return Map.of(
                "crawford",
                Recorder.onOff(header.get(100) != 0),
                "jacoby",
                Recorder.onOff(header.get(101) != 0),
                "beaver",
                Recorder.onOff(header.get(102) != 0));
    }

    private void begin(ByteBuffer fields) throws IOException {
        int doubles = version < WITH_AUTOMATIC_DOUBLES
                ? 0
                : number(fields, 64, Integer.numberOfTrailingZeros(Cube.MAX_VALUE));
        items = new ArrayList<>();
        board = Position.START;
        games.add(new Transcript.GameRecord(
                line + 1, number(fields, 48, MOST_POINTS), score(fields), 1 << doubles, items));
    }

    /** Each answer is 0 for a pass, 1 for a take, and 2 for a redouble that the other side answers in turn. */
    private void cube(ByteBuffer fields) {
        if (fields.getInt(16) != 1) {
            return;
        }
        Side side = side(fields.getInt(12));
        items.add(new Item.Cubed(++line, side, CubeAction.DOUBLE, 0));
        for (int round = 0; round < 3; round++) {
            side = side.opponent();
            int answer = fields.getInt(20 + 4 * round);
            if (answer != 2) {
                if (answer == 0 || answer == 1) {
                    items.add(new Item.Cubed(++line, side, answer == 1 ? CubeAction.TAKE : CubeAction.PASS, 0));
                }
                return;
            }
            items.add(new Item.Cubed(++line, side, round == 0 ? CubeAction.BEAVER : CubeAction.RACCOON, 0));
        }
    }

    private void play(ByteBuffer fields) throws IOException {
        if (fields.getInt(100) == 0 && fields.getInt(104) == 0) {
            return;
        }
        followEdit(fields);
        Side side = side(fields.getInt(64));
        Roll roll = new Roll(number(fields, 100, Roll.FACES), number(fields, 104, Roll.FACES));
        // Zeros stand for the roll after which the player resigned.
        if (fields.getInt(68) == 0 && fields.getInt(72) == 0) {
            items.add(new Item.Rolled(++line, side, roll));
            return;
        }
        List<Move> moves = new ArrayList<>();
        for (int offset = 68; offset < 100 && fields.getInt(offset) >= 0; offset += 8) {
            moves.add(new Move(
                    number(fields, offset, Position.POINTS) + 1,
                    Math.max(Position.OFF, fields.getInt(offset + 4) + 1)));
        }
        Position written = AsWritten.play(board, side, moves).position();
        Position stored = position(fields, 35, side);
        Position after = stored.hasBorneOffAll(side.opponent())
                        || position(fields, 35, side.opponent()).equals(written)
                ? written
                : stored;
        items.add(after.equals(written) ? new Item.Played(++line, side, roll, moves) : leadingTo(after, side, roll));
        board = after;
    }

    private Item leadingTo(Position after, Side side, Roll roll) {
        int number = ++line;
        return LegalPlays.of(board, side, roll).stream()
                .filter(play -> play.result().equals(after))
                .findFirst()
                .<Item>map(play -> new Item.Played(number, side, roll, play.moves()))
                .orElseGet(() -> new Item.Misplayed(number, side, roll, after));
    }

    /** A transcriber enters an illegal play by editing the board that it led to. A file whose sides were swapped may store either view. */
    private void followEdit(ByteBuffer fields) {
        if (!position(fields, 9, viewer).equals(board)
                && position(fields, 9, viewer.opponent()).equals(board)) {
            viewer = viewer.opponent();
        }
        Position start = position(fields, 9, viewer);
        if (start.equals(board)) {
            return;
        }
        for (int index = items.size() - 1; index >= 0; index--) {
            Item last = items.get(index);
            if (last.dice().isPresent()) {
                items.set(
                        index,
                        new Item.Misplayed(last.line(), last.side(), last.dice().get(), start));
                board = start;

                return;
            }
        }
        throw new RefusedException("transcript.xgPosition");
    }

    /** The score also counts automatic doubles and a match conceded, and is cut to the length. */
    private void result(ByteBuffer fields) throws IOException {
        if (fields.getInt(24) != 0) {
            Side winner = side(fields.getInt(24));
            int gained = score(fields).of(winner)
                    - games.get(games.size() - 1).score().of(winner);
            items.add(new Item.Won(++line, winner, Math.max(gained, number(fields, 28, MOST_POINTS))));
        }
    }

    private static Position position(ByteBuffer fields, int offset, Side positive) {
        return Position.of((side, point) -> Math.max(
                0, side == positive ? fields.get(offset + point) : -fields.get(offset + Position.facing(point))));
    }

    private static Score score(ByteBuffer fields) throws IOException {
        return new Score(number(fields, 12, MOST_POINTS), number(fields, 16, MOST_POINTS));
    }

    private static int number(ByteBuffer fields, int offset, int most) throws IOException {
        require(fields.getInt(offset) >= 0 && fields.getInt(offset) <= most);
        return fields.getInt(offset);
    }

    private static Side side(int player) {
        return player > 0 ? WHITE : RED;
    }
}
