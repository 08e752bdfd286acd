package org.videau.app.people.ui;

import static java.util.Comparator.comparing;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Map;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.ReadyMessage;
import org.videau.rules.text.Names;

/** Whom a ready message is for. Only organisers see contacts, so for anyone else it is addressed to nobody. */
@SpringComponent
public record Recipients(PlayerService players, PrivacyService privacy) {
    /** By the club's records alone. */
    public List<ReadyMessage.Recipient> of(List<Long> people) {
        return of(people, Map.of());
    }

    /** {@code typed} on registering stands in for an address that the club lacks. Nobody has checked it, so it is for public news only. */
    public List<ReadyMessage.Recipient> of(List<Long> people, Map<Long, String> typed) {
        if (!CurrentUser.may(Right.ORGANISE)) {
            return List.of();
        }
        Map<Long, Contact> contacts = privacy.contacts(CurrentUser.actor());
        return people.stream()
                .map(players::get)
                .distinct()
                .filter(player -> !player.isAnonymised())
                .sorted(comparing(Player::name, Names.ORDER))
                .map(player -> {
                    Contact known = contacts.getOrDefault(player.id(), Contact.NONE);
                    String email = known.email().isEmpty() ? typed.getOrDefault(player.id(), "") : known.email();
                    return new ReadyMessage.Recipient(player.name(), email, known.phone());
                })
                .toList();
    }
}
