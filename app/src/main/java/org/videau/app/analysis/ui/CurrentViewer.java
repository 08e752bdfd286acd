package org.videau.app.analysis.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import org.videau.app.analysis.Asker;
import org.videau.app.analysis.Viewer;
import org.videau.app.security.Right;
import org.videau.app.selfservice.LinkHolder;
import org.videau.app.selfservice.LinkService;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.RememberedLink;

/** Who is in front of the screen, as far as error rates go. */
@SpringComponent
public record CurrentViewer(LinkService links) {

    /** By the link that the browser remembers. Ask once a screen, since a dead link counts as a wrong guess. */
    public Viewer get() {
        return withLink("");
    }

    /** By a personal link in the address, if there is one. */
    public Viewer withLink(String token) {
        Optional<String> link = token.isEmpty() ? RememberedLink.get() : Optional.of(token);
        Optional<LinkHolder> holder = link.flatMap(known -> links.ifGood(known, Addresses.ofVisitor()));
        if (token.isEmpty() && holder.isEmpty()) {
            RememberedLink.setAside();
        }
        return new Viewer(CurrentUser.actor(), holder);
    }

    public static Asker asAsker(Viewer viewer) {
        return new Asker(
                viewer.actor().may(Right.SCORE)
                        ? Asker.Lane.STAFF
                        : viewer.holder().isPresent() ? Asker.Lane.PLAYERS : Asker.Lane.VISITORS,
                CurrentUser.browser(),
                Addresses.ofVisitor());
    }
}
