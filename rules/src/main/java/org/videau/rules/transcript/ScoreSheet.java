package org.videau.rules.transcript;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.videau.rules.RefusedException;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;

/**
 * A match as someone types it in. Any line can be changed. Those after it stay as they were written, and the first of them
 * that no longer fits the board is the next to put right.
 */
public record ScoreSheet(MatchOptions options, List<SheetLine> lines) {
    public static final int MOST_LINES = 2000;

    public ScoreSheet {
        if (lines.size() > MOST_LINES) {
            throw new RefusedException("sheet.full", MOST_LINES);
        }
        lines = List.copyOf(lines);
    }

    public static ScoreSheet parse(MatchOptions options, String text) {
        return new ScoreSheet(options, text.lines().map(SheetLine::parse).toList());
    }

    public String text() {
        return lines.stream().map(SheetLine::text).collect(joining("\n"));
    }

    /** The match before each line, as far as they fit, and then after the last that does. */
    public List<Match> states() {
        List<Match> states = new ArrayList<>(List.of(Match.start(options)));
        for (SheetLine line : lines) {
            try {
                states.add(line.after(states.get(states.size() - 1)));
            } catch (RefusedException doesNotFit) {
                break;
            }
        }
        return states;
    }

    /** Before the line at that place, or at the end. */
    public ScoreSheet inserting(int place, SheetLine line) {
        List<SheetLine> next = new ArrayList<>(lines);
        next.add(place, line);
        return new ScoreSheet(options, next);
    }

    public ScoreSheet without(int place) {
        List<SheetLine> next = new ArrayList<>(lines);
        next.remove(place);
        return new ScoreSheet(options, next);
    }

    /** Whether every line fits, and the last one ends a game. */
    public boolean isComplete() {
        List<Match> states = states();
        return states.size() > lines.size()
                && states.get(lines.size()).game().result().isPresent();
    }

    /** The games that are finished. */
    public Transcript transcript(String white, String red) {
        List<Match> states = states();
        List<Transcript.GameRecord> games = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        for (int place = 0; place + 1 < states.size(); place++) {
            Match before = states.get(place);
            item(lines.get(place), before).ifPresent(items::add);
            List<GameResult> results = states.get(place + 1).results();
            if (results.size() > games.size()) {
                items.add(new Item.Won(
                        0,
                        results.get(games.size()).winner(),
                        results.get(games.size()).points()));
                games.add(new Transcript.GameRecord(0, games.size() + 1, before.score(), 1, items));
                items = new ArrayList<>();
            }
        }
        return Recorder.transcript(white, red, options, games);
    }

    private static Optional<Item> item(SheetLine line, Match before) {
        if (line instanceof SheetLine.Played played) {
            return Optional.of(new Item.Played(0, line.side(), played.roll(), played.moves()));
        }
        if (line instanceof SheetLine.Cubed cubed) {
            return Optional.of(new Item.Cubed(0, line.side(), cubed.action(), 0));
        }
        return Optional.ofNullable(((SheetLine.Resigned) line).roll())
                .map(roll -> new Item.Rolled(0, before.toAct().orElse(line.side()), roll));
    }
}
