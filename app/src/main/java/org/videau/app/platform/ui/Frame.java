package org.videau.app.platform.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.server.menu.MenuEntry;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/** What stands around every screen and every plain page, for the current user. */
@SpringComponent
public record Frame(Brand club, List<RoomBanner> notices, List<MenuPlace> places) {
    public Element brand() {
        return new Element("a").attr("href", "./").appendChild(club.element());
    }

    public Element banners() {
        return new Element("div")
                .appendChildren(notices.stream().map(RoomBanner::element).toList());
    }

    /** {@code page.js} switches the language and the theme. Signing out is the only action. */
    public Element tools() {
        return HtmlFragment.element("div", "tools")
                .appendChild(button(Icon.TRANSLATE, "nav.otherLanguage")
                        .attr("data-switch", "language")
                        .attr("lang", tr("nav.otherLanguageCode")))
                .appendChild(button(Icon.CIRCLE_HALF, "nav.theme").attr("data-switch", "theme"))
                .appendChild(
                        CurrentUser.may(Right.SCORE)
                                ? button(Icon.BOX_ARROW_RIGHT, "nav.signOut").attr("data-action", "sign-out")
                                : Navigation.item("a", Icon.BOX_ARROW_IN_RIGHT, tr("signIn.title"))
                                        .attr("href", "login"));
    }

    private static Element button(Icon icon, String label) {
        return Navigation.item("button", icon, tr(label)).attr("type", "button");
    }

    /** {@code remembered} says whether the browser keeps a personal link. */
    public Navigation navigation(List<MenuEntry> menu, String route, boolean remembered) {
        return new Navigation(menu.stream().filter(this::hasItsPlace).toList(), route, remembered);
    }

    Topic menuChanges() {
        return change -> places.stream().anyMatch(place -> place.changes().includes(change));
    }

    private boolean hasItsPlace(MenuEntry view) {
        try {
            return places.stream()
                    .filter(place -> place.route().equals(Navigation.route(view)))
                    .allMatch(MenuPlace::isEarned);
        } catch (RuntimeException unreadable) {
            // The page that says so has this frame too.
            return false;
        }
    }
}
