package org.videau.app.desk.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.problem.ProblemException;
import org.videau.app.tables.RoomService;
import org.videau.app.tables.TableAssignment;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.UndoNotices;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;

/** A result from the keyboard: a few letters of the winner's name, perhaps a score, and Enter. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class QuickResult extends Div {
    private static final Pattern SCORE = Pattern.compile("(.*?)\\s+(\\d{1,4})\\s*[-–/]\\s*(\\d{1,4})\\s*");
    private static final Duration SHORTEST_MATCH = Duration.ofMinutes(2);
    private static final int SHOWN = 6;

    private final transient ResultService results;
    private final transient RoomService room;
    private final transient UndoNotices undo;
    private final transient Clock clock;
    private final TextField typed = Fields.search(tr("desk.quick"), text -> offer());
    private final HtmlFragment choices = new HtmlFragment();
    private List<StoredTournament> events = List.of();
    private List<StoredTournament> recalled = List.of();

    /** What the arrow keys have picked, for as long as the name typed is the same. */
    private Picked picked = Picked.NOTHING;

    private record Picked(String name, long candidate) {
        static final Picked NOTHING = new Picked("", 0);
    }

    private record Line(String name, Optional<Points> winnerFirst) {
        static Line of(String text) {
            Matcher scored = SCORE.matcher(text);
            return scored.matches()
                    ? new Line(
                            scored.group(1).strip(),
                            Optional.of(
                                    new Points(Integer.parseInt(scored.group(2)), Integer.parseInt(scored.group(3)))))
                    : new Line(text.strip(), Optional.empty());
        }
    }

    QuickResult(ResultService results, RoomService room, UndoNotices undo, Clock clock) {
        this.results = results;
        this.room = room;
        this.undo = undo;
        this.clock = clock;
        addClassName("quick");
        typed.setHelperText(tr("desk.quickHelp"));
        typed.setValueChangeMode(ValueChangeMode.EAGER);
        typed.setAutofocus(true);
        // The browser empties the box as it sends the line, so that the next one can be typed at once.
        typed.addClassName("takes-lines");
        typed.getElement()
                .addEventListener("line", sent -> enter(sent.getEventData().getString("event.detail")))
                .addEventData("event.detail");
        typed.addKeyDownListener(Key.ARROW_DOWN, key -> pick(1));
        typed.addKeyDownListener(Key.ARROW_UP, key -> pick(-1));
        add(typed, choices.onAction(this::tap));
    }

    /** {@code finished} are the evening's events that have left the room. */
    void show(List<StoredTournament> current, List<StoredTournament> finished) {
        events = current;
        recalled = Stream.concat(current.stream(), finished.stream()).toList();
        setVisible(events.stream().anyMatch(event -> event.tournament().isDrawn()));
        offer();
    }

    private List<Candidate> candidates(Line line) {
        return line.name().isEmpty()
                ? List.of()
                : Candidate.of(line.name(), events, room.current()).stream()
                        .limit(SHOWN)
                        .toList();
    }

    /** The one that Enter records: picked with the arrows, or likelier than any other. */
    private Optional<Candidate> chosen(Line line) {
        List<Candidate> all = candidates(line);
        return all.stream()
                .filter(candidate -> picked.equals(new Picked(line.name(), candidate.id())))
                .findFirst()
                .or(() -> all.stream()
                        .findFirst()
                        .filter(first -> all.size() == 1 || Candidate.LIKELIEST_FIRST.compare(first, all.get(1)) < 0));
    }

    private void pick(int step) {
        Line line = Line.of(typed.getValue());
        List<Candidate> all = candidates(line);
        if (!all.isEmpty()) {
            int next = chosen(line).map(current -> all.indexOf(current) + step).orElse(step > 0 ? 0 : -1);
            picked = new Picked(
                    line.name(), all.get(Math.floorMod(next, all.size())).id());
            offer();
        }
    }

    private void offer() {
        Line line = Line.of(typed.getValue());
        long chosen = chosen(line).map(Candidate::id).orElse(0L);
        Element list = HtmlFragment.element("div", "choices").attr("aria-live", "polite");
        for (Candidate candidate : candidates(line)) {
            list.appendChild(HtmlFragment.button(candidate.id(), candidate.id() == chosen ? "choice chosen" : "choice")
                    .text(describe(candidate, line) + (candidate.id() == chosen ? " ↵" : "")));
        }
        choices.show(
                list.children().isEmpty() && !line.name().isEmpty()
                        ? list.addClass("hint").text(tr("desk.noMatch"))
                        : list);
    }

    private String describe(Candidate candidate, Line line) {
        return tr("desk.beats", candidate.winnerName(), candidate.loserName())
                + line.winnerFirst().map(score -> " " + score).orElse("")
                + (events.size() > 1 ? " · " + candidate.event().name() : "") + " · "
                + candidate
                        .table()
                        .map(assignment -> tr("calls.table", assignment.table()))
                        .orElse(tr("calls.noTable"));
    }

    private void enter(String text) {
        Line line = Line.of(text);
        boolean taken = Notices.attempt(() -> recordOrAsk(
                chosen(line)
                        .orElseThrow(() ->
                                ProblemException.invalid(candidates(line).isEmpty() ? "desk.noMatch" : "desk.several")),
                line));
        if (!taken) {
            typed.getElement().executeJs("videau.giveBack(this, $0)", text);
        }
    }

    private void tap(long id) {
        Line line = Line.of(typed.getValue());
        picked = new Picked(line.name(), id);
        recordOrAsk(
                candidates(line).stream()
                        .filter(candidate -> candidate.id() == id)
                        .findFirst()
                        .orElseThrow(() -> ProblemException.conflict("result.changedMeanwhile")),
                line);
        typed.clear();
        typed.focus();
    }

    private void recordOrAsk(Candidate candidate, Line line) {
        Optional<String> doubt = mayBeTheLastSlipAgain(candidate)
                ? Optional.of(tr("desk.again", candidate.winnerName()))
                : candidate
                        .otherMeaning(line.name(), recalled, clock.instant().minus(SHORTEST_MATCH))
                        .filter(other -> picked.candidate() != candidate.id())
                        .map(other -> tr("desk.someoneElse", other, candidate.winnerName()));
        doubt.ifPresentOrElse(
                question -> FormDialog.ask(
                        describe(candidate, line), question, tr("action.save"), () -> record(candidate, line)),
                () -> record(candidate, line));
        picked = Picked.NOTHING;
    }

    /** The winner has a result already, and this match was never called, or too lately to be over. */
    private boolean mayBeTheLastSlipAgain(Candidate candidate) {
        Instant now = clock.instant();
        return candidate
                .winnersLastResult(recalled)
                .map(last -> candidate
                        .table()
                        .map(TableAssignment::calledAt)
                        .orElse(room.current().tablesInService().isEmpty() ? last : now))
                .filter(now.minus(SHORTEST_MATCH)::isBefore)
                .isPresent();
    }

    private void record(Candidate candidate, Line line) {
        Points score = line.winnerFirst()
                .map(points -> candidate.pairing().a().holds(candidate.winner()) ? points : points.swapped())
                .orElse(null);
        undo.saved(
                tr("result.saved", candidate.winnerName()),
                results.record(
                        CurrentUser.actor(),
                        candidate.event().ref(candidate.pairing().id()),
                        Outcome.win(candidate.winner(), score)));
    }
}
