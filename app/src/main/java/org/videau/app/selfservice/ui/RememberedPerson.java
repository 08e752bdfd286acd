package org.videau.app.selfservice.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import org.videau.app.selfservice.LinkHolder;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.PhoneRequestService;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.RememberedLink;

/** Whom this browser remembers. */
@SpringComponent
public record RememberedPerson(LinkService links, PhoneRequestService requests) {
    /** Empty if its link is no longer good, or is still waiting for the desk. */
    public Optional<LinkHolder> get() {
        Optional<String> link =
                RememberedLink.get().filter(secret -> requests.madeWith(secret).isEmpty());
        Optional<LinkHolder> me = link.flatMap(own -> links.ifGood(own, Addresses.ofVisitor()));
        if (link.isPresent() && me.isEmpty()) {
            RememberedLink.setAside();
        }
        return me;
    }
}
