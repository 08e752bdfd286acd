package org.videau.app.mail.ui;

import static java.util.stream.Collectors.toMap;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;
import org.videau.app.mail.MailService;
import org.videau.app.mail.OutboxChanged;
import org.videau.app.mail.OutboxLine;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;

/** Shows the organiser what has failed, what waits and what has gone. */
@SpringComponent
record OutboxDialog(
        MailService mail, PlayerService players, TournamentService tournaments, LiveUpdates live, Clock clock) {
    private static final int SHOWN = 200;
    private static final String CANCEL = "cancel-";
    private static final String AGAIN = "again-";

    void open() {
        Actor organiser = CurrentUser.actor();
        HtmlFragment list = new HtmlFragment().onNamedAction(button -> {
            long id = Long.parseLong(button.substring(button.indexOf('-') + 1));
            if (button.startsWith(CANCEL)) {
                mail.cancel(organiser, id);
            } else {
                mail.tryAgain(organiser, id);
            }
        });
        live.follow(list, Topic.of(OutboxChanged.class), () -> Notices.attempt(() -> list.show(draw(organiser))));
        new FormDialog(tr("email.outbox"), list).wide().open();
    }

    private Element draw(Actor organiser) {
        List<OutboxLine> lines = mail.outbox(organiser);
        if (lines.isEmpty()) {
            return HtmlFragment.empty(tr("email.outboxEmpty"));
        }
        boolean sending = mail.isSending(organiser);
        Map<EventId, String> events =
                tournaments.all().stream().collect(toMap(TournamentSummary::id, TournamentSummary::name));
        Element list = HtmlFragment.element("div", "outbox");
        lines.stream().limit(SHOWN).forEach(line -> list.appendChild(row(line, events, sending)));
        return lines.size() > SHOWN
                ? list.appendChild(HtmlFragment.hint(tr("email.more", lines.size() - SHOWN)))
                : list;
    }

    private Element row(OutboxLine line, Map<EventId, String> events, boolean sending) {
        boolean failed = line.state() == OutboxLine.State.FAILED;
        boolean waits = line.state() == OutboxLine.State.WAITING;
        String state = tr("email.state." + line.state());
        String moment = Texts.moment(line.due(), clock);
        List<Element> end =
                new ArrayList<>(List.of(failed ? Tags.alarm(state) : waits ? Tags.notable(state) : Tags.plain(state)));
        if (sending && (failed || (waits && line.attempts() > 0))) {
            end.add(HtmlFragment.button(AGAIN + line.id(), "link").text(tr("email.again")));
        }
        if (failed || waits) {
            end.add(HtmlFragment.button(CANCEL + line.id(), "link").text(tr("email.cancel")));
        }
        return new ListRow(players.get(line.news().player()).name())
                .details(Stream.of(
                                tr("email.kind." + line.news().kind()),
                                events.getOrDefault(line.news().event(), ""),
                                waits ? tr("email.dueAt", moment) : moment)
                        .filter(part -> !part.isEmpty())
                        .toArray(String[]::new))
                .details(line.trouble().map(trouble -> tr(trouble.key())).orElse(""))
                .end(end.toArray(Element[]::new))
                .element();
    }
}
