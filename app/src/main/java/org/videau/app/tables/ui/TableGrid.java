package org.videau.app.tables.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.security.Right;
import org.videau.app.tables.Room;
import org.videau.app.tables.RoomService;
import org.videau.app.tables.TableAssignment;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.MatchCard;
import org.videau.app.tournament.ui.ResultDialog;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.schedule.Evening;
import org.videau.rules.tournament.Pairing;

/** The tables in use with how long each match has run, and the matches still to be called. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
public final class TableGrid extends Div {
    private static final int QUEUE_SHOWN = 48;

    private final transient TournamentService tournaments;
    private final transient RoomService room;
    private final transient ResultDialog result;
    private final transient Clock clock;

    private final HtmlFragment matches = new HtmlFragment();
    private final Span summary = new Span();
    private boolean severalEvents;

    /** The tournament behind each match as it was drawn on screen, so that a tap on a stale card is noticed. */
    private final Map<Long, Runnable> taps = new HashMap<>();

    TableGrid(TournamentService tournaments, RoomService room, ResultDialog result, Clock clock) {
        this.tournaments = tournaments;
        this.room = room;
        this.result = result;
        this.clock = clock;

        summary.addClassName("hint");
        Div heading = Blocks.of("row baseline", new H2(tr("desk.tables")), summary);
        if (CurrentUser.may(Right.ORGANISE)) {
            heading.add(Buttons.quiet(tr("desk.arrange"), () -> TablesDialog.open(room)));
        }
        add(
                heading,
                matches.onAction(match -> taps.getOrDefault(match, () -> {}).run()));
    }

    public void show(List<StoredTournament> events) {
        Room state = room.current();
        taps.clear();
        severalEvents = events.size() > 1;
        summary.setText(tr(
                "desk.tablesInUse",
                state.assignments().size(),
                state.tablesInService().size()));
        Element all = new Element("div");
        Element inUse = all.appendElement("div").addClass("matches");
        for (TableAssignment assignment : state.assignments()) {
            StoredTournament event = tournaments.get(assignment.event());
            Pairing pairing = event.tournament().pairing(assignment.fixture());
            long minutes = assignment.minutes(clock.instant());
            boolean slow = minutes
                    > (long) Evening.PLANNED_MINUTES_PER_POINT
                            * event.tournament().length(pairing);
            inUse.appendChild(
                    card(event, pairing, tr(slow ? "desk.slowSeat" : "desk.seat", assignment.table(), minutes))
                            .addClass(slow ? "slow" : "seated"));
        }
        List<Element> queue = events.stream()
                .flatMap(event -> event.tournament().ready().stream()
                        .filter(pairing -> state.assignmentOf(event, pairing).isEmpty())
                        .map(pairing ->
                                card(event, pairing, tr("calls.noTable")).removeClass("ready")))
                .limit(QUEUE_SHOWN)
                .toList();
        if (!queue.isEmpty()) {
            all.appendElement("h2").text(tr("desk.queue"));
            all.appendElement("div").addClass("matches").appendChildren(queue);
        }
        matches.show(all);
    }

    private Element card(StoredTournament event, Pairing pairing, String caption) {
        long id = event.match(pairing.id()).id();
        taps.put(id, () -> result.open(event, pairing.id()));
        Element card = MatchCard.of(event, pairing, true).attr("data-action", String.valueOf(id));
        card.child(0)
                .text(caption + " · " + tr("match.length", event.tournament().length(pairing)));
        return card.appendChild(HtmlFragment.element("span", "place")
                .text((severalEvents ? event.name() + " · " : "") + Labels.place(event.tournament(), pairing)));
    }
}
