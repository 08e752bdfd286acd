package org.videau.rules.transcript;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.text.Names;
import org.videau.rules.text.PlainText;

/** Reads the lines of a {@code .mat} or {@code .txt} transcript. */
final class MatReader {
    private static final int LONGEST_LINE = 1000;
    private static final Pattern TAG = Pattern.compile(";\\s*\\[(\\w+) \"([^\"]*)\"]");
    private static final Pattern LENGTH = Pattern.compile(
            "(?i)(\\d{1,9})[ -]+points? +match|money +(?:session|game)|unlimited +(?:match|game|session)");
    private static final Pattern SET_POSITION = Pattern.compile("(?i)[;#]? *set +pos(ition)? *=");
    private static final Map<Integer, Integer> NACKGAMMON = Map.of(24, 2, 23, 2, 13, 4, 8, 3, 6, 4);
    private static final Pattern GAME = Pattern.compile("(?i)game +(\\d{1,6})");
    private static final Pattern SCORES = Pattern.compile("(.*?): *(\\d{1,6})(?: +(.*))?: *(\\d{1,6})");

    private final Map<String, String> tags = new HashMap<>();
    private final List<Transcript.GameRecord> games = new ArrayList<>();
    private List<String> names = List.of();
    private int length = -1;

    /** The number of a game whose score line is due, or 0. */
    private int announced;

    Transcript read(String text) {
        int number = 0;
        int lastFilled = 1;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().replace('\u00A0', ' ').stripTrailing();
            number++;
            if (!line.isEmpty()) {
                lastFilled = number;
                read(number, line);
            }
        }
        if (length < 0) {
            throw PlainText.looksBinary(text)
                    ? new RefusedException("text.notPlain")
                    : new RefusedException("transcript.noHeader", lastFilled);
        }
        if (games.isEmpty() || announced > 0) {
            throw new RefusedException("transcript.cutShort", lastFilled, games.size() + 1);
        }
        return new Transcript(names.get(0), names.get(1), length, tags, games);
    }

    private void read(int number, String line) {
        String text = line.strip().replace('\t', ' ');
        if (SET_POSITION.matcher(text).lookingAt()) {
            throw new RefusedException("transcript.editedBoard", number);
        } else if (text.startsWith(";") || text.startsWith("#")) {
            readTag(TAG.matcher(text));
        } else if (length < 0) {
            readLength(number, LENGTH.matcher(text));
        } else if (line.length() > LONGEST_LINE) {
            throw MatRow.unreadable(number, text);
        } else if (!games.isEmpty() && LENGTH.matcher(text).matches()) {
            throw new RefusedException("transcript.twoMatches", number);
        } else if (GAME.matcher(text).matches()) {
            announced = Math.max(1, Integer.parseInt(text.replaceAll("\\D", "")));
        } else if (announced > 0) {
            readScores(number, text);
        } else if (!games.isEmpty()) {
            readRow(number, line);
        }
    }

    private void readLength(int number, Matcher header) {
        if (header.matches()) {
            length = header.group(1) == null ? 0 : Integer.parseInt(header.group(1));
            if (length > MatchOptions.MAX_LENGTH) {
                throw new RefusedException("transcript.atLine", number, Message.of("option.length"));
            }
        }
    }

    private void readTag(Matcher tag) {
        if (!tag.matches()) {
            return;
        }
        if (Transcript.TAGS.stream().anyMatch(tag.group(1)::equalsIgnoreCase)) {
            tags.put(tag.group(1).toLowerCase(Locale.ROOT), tag.group(2));
        } else if (tag.group(1).equals("Variation") && !tag.group(2).matches("(?i)backgammon|standard|")) {
            throw new RefusedException("transcript.variant", tag.group(2));
        } else if (tag.group(1).equals("StartingCube")
                && !games.isEmpty()
                && tag.group(2).matches("\\d{1,5}")) {
            Transcript.GameRecord game = games.remove(games.size() - 1);
            games.add(new Transcript.GameRecord(
                    game.line(), game.number(), game.score(), Integer.parseInt(tag.group(2)), game.items()));
        }
    }

    private void readScores(int number, String text) {
        Matcher scores = SCORES.matcher(text);
        if (!scores.matches()) {
            throw new RefusedException("transcript.noScoreLine", number);
        }
        List<String> written = List.of(name(scores.group(1)), name(Objects.toString(scores.group(3), "")));
        if (names.isEmpty()) {
            names = written;
        } else if (announced == 1 && !written.equals(names)) {
            throw new RefusedException("transcript.twoMatches", number);
        }
        Score score = new Score(Integer.parseInt(scores.group(2)), Integer.parseInt(scores.group(4)));
        games.add(new Transcript.GameRecord(number, announced, score, 1, new ArrayList<>()));
        announced = 0;
    }

    private static String name(String written) {
        return Names.tidy(written).replaceFirst(", ?\\d+([.,]\\d+)?(/\\d+)?$", "");
    }

    private void readRow(int number, String line) {
        List<Item> items = games.get(games.size() - 1).items();
        boolean finished = items.stream().skip(Math.max(0, items.size() - 2)).anyMatch(Item.Won.class::isInstance);
        if (finished && !MatRow.looksLikeOne(line)) {
            // Prose after a game: a signature, or the exporter's summary.
            return;
        }
        // Some exporters fill a game's empty first cell with the left half of the score line.
        String echo = names.get(0) + " : " + games.get(games.size() - 1).score().white() + " ";
        items.addAll(MatRow.read(
                number, names.get(0).isEmpty() ? line : line.replace(echo, " ".repeat(echo.length()))));
        if (!items.isEmpty() && items.get(0) instanceof Item.Misplayed first) {
            requireUsualStart(first);
        }
        // Nobody is blocked on their first roll, so two left plays in a row there mean that the indentation was lost.
        if (items.size() >= 2
                && items.size() <= 3
                && items.get(0) instanceof Item.Played first
                && first.side() == WHITE
                && items.get(1).side() == WHITE
                && !(items.get(1) instanceof Item.Won)) {
            items.set(0, new Item.Played(first.line(), RED, first.roll(), first.moves()));
        }
    }

    /** Exporters give another starting position as an illegal first play. The side that has not moved yet shows which. */
    static void requireUsualStart(Item.Misplayed first) {
        Side waiting = first.side().opponent();
        Predicate<Position> standsAs = start -> IntStream.rangeClosed(1, Position.BAR)
                .allMatch(point ->
                        start.checkers(waiting, point) == first.result().checkers(waiting, point));
        if (standsAs.test(Position.of(NACKGAMMON, NACKGAMMON))) {
            throw new RefusedException("transcript.variant", "Nackgammon");
        }
        if (!standsAs.test(Position.START)) {
            throw new RefusedException("transcript.editedBoard", first.line());
        }
    }
}
