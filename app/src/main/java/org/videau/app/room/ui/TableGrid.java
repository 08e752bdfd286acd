package org.videau.app.room.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.videau.app.room.Room;
import org.videau.app.room.TableAssignment;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.MatchCard;
import org.videau.app.tournament.ui.ResultDialog;
import org.videau.app.tournament.ui.Services;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.schedule.Evening;
import org.videau.rules.tournament.Pairing;

/** The tables in use with how long each match has run, and the matches still to be called. */
final class TableGrid extends Div {
    private static final int QUEUE_SHOWN = 48;

    private final transient Services services;

    private final HtmlFragment matches = new HtmlFragment();
    private final Span summary = new Span();

    /** The tournament behind each match as it was drawn on screen, so that a tap on a stale card is noticed. */
    private final Map<Long, Runnable> taps = new HashMap<>();

    TableGrid(Services services, RoomServices room) {
        this.services = services;

        summary.addClassName("hint");
        Div heading = Blocks.of("row baseline", new H2(tr("desk.tables")), summary);
        if (CurrentUser.may(Right.ORGANISE)) {
            heading.add(Buttons.quiet(tr("desk.arrange"), () -> TablesDialog.open(room.room())));
        }
        add(
                heading,
                matches.onAction(match -> taps.getOrDefault(match, () -> {}).run()));
    }

    void show(Room state, List<StoredTournament> events) {
        taps.clear();
        summary.setText(tr(
                "desk.tablesInUse",
                state.seats().size(),
                state.tablesInService().size()));
        Element all = new Element("div");
        Element inUse = all.appendElement("div").addClass("matches");
        for (TableAssignment seat : state.seats()) {
            StoredTournament event = services.tournaments().get(seat.event());
            Pairing pairing = event.tournament().pairing(seat.fixture());
            long minutes = seat.minutes(Instant.now());
            boolean slow = minutes
                    > (long) Evening.PLANNED_MINUTES_PER_POINT
                            * event.tournament().length(pairing);
            inUse.appendChild(card(event, pairing, tr(slow ? "desk.slowSeat" : "desk.seat", seat.table(), minutes))
                    .addClass(slow ? "slow" : "seated"));
        }
        List<Element> queue = events.stream()
                .flatMap(event -> event.tournament().ready().stream()
                        .filter(pairing -> state.seatOf(event, pairing).isEmpty())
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
        taps.put(id, () -> ResultDialog.open(services, event, pairing.id()));
        Element card = MatchCard.of(event, pairing, true).attr("data-action", String.valueOf(id));
        card.child(0)
                .text(caption + " · " + tr("match.length", event.tournament().length(pairing)));
        return card.appendChild(
                HtmlFragment.element("span", "place").text(Labels.place(event.tournament(), pairing.round())));
    }
}
