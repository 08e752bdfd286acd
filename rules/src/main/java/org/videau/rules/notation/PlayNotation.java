package org.videau.rules.notation;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** Plays as players write them, such as {@code bar/22 13/7* 6/4(2)}. Each side counts points from its own home. */
public final class PlayNotation {
    private static final String POINT = "(?:barre|bar|off|sortie|2[0-5]|[01]?\\d)";
    private static final Pattern POINTS = Pattern.compile(POINT);
    private static final Pattern JOURNEY =
            Pattern.compile("(" + POINT + "(?:\\*?/" + POINT + "){1,4})\\*?(?:\\(([1-4])\\))?\\*?[\\s,]*");

    private PlayNotation() {}

    /** Writes each checker's journey as one item, naming the points on the way only where it hits. */
    public static String format(Position before, Side side, List<Move> moves) {
        List<Journey> journeys = new ArrayList<>();
        Position position = before;
        for (Move move : moves) {
            Journey journey = journeys.stream()
                    .filter(started -> started.end == move.from())
                    .findFirst()
                    .orElseGet(() -> Journey.begin(move.from(), journeys));
            journey.extend(move.to(), position.isHit(side, move));
            position = position.move(side, move);
        }
        journeys.sort(comparingInt((Journey journey) -> -journey.start).thenComparingInt(journey -> -journey.end));
        Map<String, Long> repeats =
                journeys.stream().collect(groupingBy(Journey::toString, LinkedHashMap::new, counting()));
        return repeats.entrySet().stream()
                .map(item -> item.getKey() + (item.getValue() > 1 ? "(" + item.getValue() + ")" : ""))
                .collect(joining(" "));
    }

    /** Reads single, joined, chained and repeated moves. Hit marks are optional, and blank text is no move. */
    public static List<Move> parse(String text) {
        String play = text.strip().toLowerCase(Locale.ROOT);
        List<Move> moves = new ArrayList<>();
        Matcher journey = JOURNEY.matcher(play);
        for (int at = 0; at < play.length(); at = journey.end()) {
            if (!journey.region(at, play.length()).lookingAt()) {
                throw new RefusedException("play.unreadable", text.strip());
            }
            List<Integer> stops = POINTS.matcher(journey.group(1))
                    .results()
                    .map(stop -> point(stop.group()))
                    .toList();
            int repeats = journey.group(2) == null ? 1 : Integer.parseInt(journey.group(2));
            for (int stop = 1; stop < stops.size(); stop++) {
                moves.addAll(Collections.nCopies(repeats, new Move(stops.get(stop - 1), stops.get(stop))));
            }
        }
        return moves;
    }

    private static int point(String name) {
        return switch (name) {
            case "bar", "barre" -> Position.BAR;
            case "off", "sortie" -> Position.OFF;
            default -> Integer.parseInt(name);
        };
    }

    private static String name(int point) {
        return switch (point) {
            case Position.BAR -> "bar";
            case Position.OFF -> "off";
            default -> Integer.toString(point);
        };
    }

    private static final class Journey {
        private final int start;
        private final StringBuilder hits = new StringBuilder();
        private int end;
        private boolean endsOnHit;

        private Journey(int start) {
            this.start = start;
        }

        static Journey begin(int start, List<Journey> journeys) {
            Journey journey = new Journey(start);
            journeys.add(journey);
            return journey;
        }

        void extend(int to, boolean hit) {
            end = to;
            endsOnHit = hit;
            if (hit) {
                hits.append('/').append(to).append('*');
            }
        }

        @Override
        public String toString() {
            return name(start) + hits + (endsOnHit ? "" : "/" + name(end));
        }
    }
}
