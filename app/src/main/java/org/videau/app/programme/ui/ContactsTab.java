package org.videau.app.programme.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.programme.RegistrationService;
import org.videau.rules.text.Names;

/** How to reach those who have registered, for organisers only. */
@SpringComponent
@Order(64)
record ContactsTab(RegistrationService registration, PlayerService players, PrivacyService privacy)
        implements TournamentTab {

    @Override
    public String name() {
        return "contacts";
    }

    @Override
    public String title() {
        return tr("registration.contacts");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE) && registration.isAskedFor(event.id()) && event.players() > 0;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        Map<Long, String> typed = registration.contacts(CurrentUser.actor(), event.id());
        Map<Long, Contact> known = privacy.contacts(CurrentUser.actor());
        DataTable table = new DataTable(
                title(), tr("field.name"), tr("registration.contactTyped"), tr("registration.contactKnown"));
        Stream.concat(
                        event.names().keySet().stream(),
                        registration.waitingFor(event).stream().flatMap(List::stream))
                .map(players::get)
                .sorted(comparing(Player::name, Names.ORDER))
                .forEach(player -> {
                    Contact contact = known.getOrDefault(player.id(), Contact.NONE);
                    table.row(
                            event.has(player.id()) ? player.name() : tr("registration.waits", player.name()),
                            typed.getOrDefault(player.id(), ""),
                            (contact.email() + " " + contact.phone()).strip());
                });
        return table.element();
    }
}
