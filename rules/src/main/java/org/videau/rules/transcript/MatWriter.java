package org.videau.rules.transcript;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.text.Names;

/** Writes the {@code .mat} layout that GNU Backgammon and eXtreme Gammon import. */
final class MatWriter {
    private static final int LEFT_WIDTH = 27;

    private final Replay replay;
    private final Transcript transcript;
    private final StringBuilder text = new StringBuilder();
    private int row;

    /** A left cell still waiting for the rest of its row. */
    private @Nullable String left;

    MatWriter(Replay replay) {
        this.replay = replay;
        this.transcript = replay.transcript();
    }

    String write() {
        tag("Player 1", name(transcript.left()));
        tag("Player 2", name(transcript.right()));
        for (String tag : Transcript.TAGS) {
            Optional.ofNullable(transcript.tags().get(tag.toLowerCase(Locale.ROOT)))
                    .ifPresent(value -> tag(tag, value));
        }
        line("");
        line(" " + transcript.length() + " point match");
        Map<Integer, List<Frame>> frames = replay.frames().stream().collect(groupingBy(Frame::game));
        for (int number = 1; number <= transcript.games().size(); number++) {
            Transcript.GameRecord game = transcript.games().get(number - 1);
            line("");
            line(" Game " + game.number());
            line(" " + pad(name(transcript.left()) + " : " + game.score().white(), LEFT_WIDTH + 3) + "  "
                    + name(transcript.right()) + " : " + game.score().red());
            if (game.startingCube() > 1) {
                tag("StartingCube", String.valueOf(game.startingCube()));
            }
            row = 0;
            write(frames.getOrDefault(number, List.of()), game);
            closeRow();
        }
        return text.toString();
    }

    private void write(List<Frame> frames, Transcript.GameRecord game) {
        for (int index = 0; index < frames.size(); index++) {
            write(frames.get(index), game);
            boolean answered =
                    index + 1 < frames.size() && frames.get(index + 1).item() instanceof Item.Cubed;
            if (frames.get(index).item() instanceof Item.Cubed cubed
                    && cubed.action() == CubeAction.RACCOON
                    && !answered) {
                // GNU Backgammon does not take it for granted.
                put(cubed.side().opponent(), " Takes");
            }
        }
    }

    private void put(Side side, String cell) {
        if (side == WHITE) {
            closeRow();
            left = cell;
        } else {
            writeRow(cell);
        }
    }

    private void write(Frame frame, Transcript.GameRecord game) {
        Side side = frame.item().side();
        if (frame.item() instanceof Item.Won won) {
            boolean andMatch = transcript.length() > 0 && game.score().of(side) + won.points() >= transcript.length();
            String wins = " Wins " + won.points() + (won.points() == 1 ? " point" : " points")
                    + (andMatch ? " and the match" : "");
            if (side == RED && left != null) {
                writeRow(wins);
            } else {
                closeRow();
                line(" ".repeat(side == WHITE ? 5 : LEFT_WIDTH + 6) + wins);
            }
        } else {
            put(side, cell(frame));
        }
    }

    private void closeRow() {
        if (left != null) {
            writeRow("");
        }
    }

    /** Rows keep their padding: GNU Backgammon misreads a very short one as the end of the row before. */
    private void writeRow(String right) {
        line(String.format(Locale.ROOT, "%3d) %s %s", ++row, pad(Objects.toString(left, ""), LEFT_WIDTH), right));
        left = null;
    }

    private static String cell(Frame frame) {
        Item item = frame.item();
        if (item instanceof Item.Cubed cubed) {
            return switch (cubed.action()) {
                case DOUBLE ->
                    " Doubles => "
                            + (cubed.value() > 0
                                    ? cubed.value()
                                    : frame.cubeAfter().value() * 2);
                case TAKE -> " Takes";
                case PASS -> " Drops";
                case BEAVER -> " Beavers => " + frame.cubeAfter().value();
                case RACCOON -> " Raccoons => " + frame.cubeAfter().value();
            };
        }
        String dice = item.dice().orElseThrow() + ":";
        if (item instanceof Item.Misplayed) {
            return dice + " " + snowie(frame.after(), item.side().opponent());
        }
        if (item instanceof Item.Played played
                && played.moves().isEmpty()
                && !frame.findings().isEmpty()) {
            // Dice alone would be read back as the only legal play.
            return dice + " Cannot Move";
        }
        StringBuilder cell = new StringBuilder(dice);
        Set<Integer> cleared = new HashSet<>();
        for (Move move : item instanceof Item.Played played ? played.moves() : List.<Move>of()) {
            boolean hit = frame.before().position().isHit(item.side(), move) && cleared.add(move.to());
            cell.append(' ').append(move.from()).append('/').append(move.to()).append(hit ? "*" : "");
        }
        return cell.toString();
    }

    /** Snowie's way of giving the board after an illegal play; its first twelve fields are not read back. */
    private static String snowie(Position position, Side next) {
        String points = IntStream.rangeClosed(1, Position.POINTS)
                .mapToObj(point -> position.checkers(next, point) - position.opposing(next, point) + ";")
                .collect(joining());
        return "Illegal play (0;0;0;0;" + (next == WHITE ? 1 : 0) + ";a;b;0;0;0;1;0;"
                + -position.checkers(next.opponent(), Position.BAR) + ";" + points
                + position.checkers(next, Position.BAR) + ";0;0;)";
    }

    /** Colons, commas, semicolons and quotes all mean something to one reader or another. */
    private static String name(String name) {
        String safe = Names.tidy(name.replaceAll("[:;,\"#]", " "));
        return safe.isEmpty() ? "?" : safe;
    }

    private static String pad(String cell, int width) {
        return cell + " ".repeat(Math.max(0, width - cell.length()));
    }

    private void tag(String name, String value) {
        line("; [" + name + " \"" + value + "\"]");
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
