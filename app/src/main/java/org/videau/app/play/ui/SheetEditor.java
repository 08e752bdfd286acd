package org.videau.app.play.ui;

import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.match.Match;
import org.videau.rules.transcript.ScoreSheet;
import org.videau.rules.transcript.SheetLine;
import org.videau.rules.transcript.Shorthand;

/** A score sheet and the line at which typing goes on. It knows what a typed line would do there, and nothing of screens. */
final class SheetEditor {
    private final Function<Match, List<Play>> order;
    private final Consumer<ScoreSheet> save;
    private ScoreSheet sheet;
    private List<Match> states;
    private int place;
    private Side starter = WHITE;

    /** The board and the choices both read each key, and ranking the plays takes the engine. */
    private @Nullable Reading latest;

    private record Reading(String keys, Shorthand meaning) {}

    SheetEditor(ScoreSheet sheet, Function<Match, List<Play>> order, Consumer<ScoreSheet> save) {
        this.sheet = sheet;
        this.states = sheet.states();
        this.order = order;
        this.save = save;
        goTo(sheet.lines().size());
    }

    ScoreSheet sheet() {
        return sheet;
    }

    List<Match> states() {
        return states;
    }

    int place() {
        return place;
    }

    /** Empty at the end of the sheet. */
    Optional<SheetLine> current() {
        return sheet.lines().stream().skip(place).findFirst();
    }

    boolean isAtADoubt() {
        return place == states.size() - 1 && current().isPresent();
    }

    boolean isAtAStart() {
        return states.get(place).toAct().isEmpty() && !states.get(place).isOver();
    }

    Match match() {
        return SheetLine.begun(states.get(place), starter);
    }

    /** No further than the first line that does not fit. */
    void goTo(int wanted) {
        place = Math.max(0, Math.min(wanted, states.size() - 1));
        starter = current().map(SheetLine::side).orElse(WHITE);
        latest = null;
    }

    void switchStarter() {
        starter = starter.opponent();
        latest = null;
    }

    /** A leading plus is no part of what a line means. */
    Shorthand read(String typed) {
        String keys = typed.strip().replaceFirst("^\\+", "");
        if (latest == null || !latest.keys().equals(keys)) {
            // Forgotten even if these keys are refused, since the order may have changed by the next time.
            latest = null;
            latest = new Reading(keys, Shorthand.read(keys, match(), order));
        }
        return latest.meaning();
    }

    /** What stands for the current line, or for its dice alone if it does not fit. */
    String keysFor(SheetLine.Played line) {
        if (line.illegal()) {
            return line.roll() + "! " + line.written();
        }
        if (isAtADoubt()) {
            return line.roll().toString();
        }
        Position result = states.get(place + 1).game().position();
        return line.roll().toString()
                + (1
                        + read(line.roll().toString()).choices().stream()
                                .map(play -> play.after(match()).game().position())
                                .toList()
                                .indexOf(result));
    }

    /** In the place of the current line, or before it. Typing then goes on at the next doubt, or at the end. */
    void put(SheetLine line, boolean before) {
        change((before || current().isEmpty() ? sheet : sheet.without(place)).inserting(place, line));
    }

    /** The current line, or at the end the last one. */
    void delete() {
        if (!sheet.lines().isEmpty()) {
            change(sheet.without(Math.min(place, sheet.lines().size() - 1)));
        }
    }

    private void change(ScoreSheet next) {
        save.accept(next);
        sheet = next;
        states = next.states();
        goTo(next.lines().size());
    }
}
