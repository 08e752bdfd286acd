package org.videau.app.analysis.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.analysis.Asker;
import org.videau.app.analysis.Viewer;
import org.videau.app.security.Right;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.ui.RememberedPerson;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.CurrentUser;

/** Who is in front of the screen, as far as error rates go. */
@SpringComponent
public record CurrentViewer(LinkService links, RememberedPerson remembered) {

    /** By the link that the browser remembers. Ask once a screen, since a dead link counts as a wrong guess. */
    public Viewer get() {
        return withLink("");
    }

    /** By that link, unless it is empty. */
    public Viewer withLink(String token) {
        return new Viewer(
                CurrentUser.actor(), token.isEmpty() ? remembered.get() : links.ifGood(token, Addresses.ofVisitor()));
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
