package org.videau.app.room.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.event.Participant;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ui.Recipients;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.kit.ReadyMessage;
import org.videau.rules.tournament.Entry;

/** The ready message for someone who is late with their matches. It holds no personal link, since a pair or a team shares it. */
@SpringComponent
public record Reminders(Calls calls, Recipients recipients) {
    public ReadyMessage of(StoredTournament event, Entry late) {
        Participant entered = new Participant(event, late);
        String matches = entered.playable().stream()
                .map(pairing -> "- " + event.nameOf(entered.opponentIn(pairing))
                        + calls.deadline(event, pairing).map(due -> " · " + due).orElse(""))
                .collect(joining("\n"));
        return new ReadyMessage(
                tr("ready.lateSubject", event.name()),
                tr("ready.late", late.name(), event.name(), matches, Addresses.of("me")),
                recipients.of(late.members()));
    }
}
