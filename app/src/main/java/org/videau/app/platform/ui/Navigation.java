package org.videau.app.platform.ui;

import static java.util.Comparator.comparingInt;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.server.menu.MenuEntry;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/** The links of the side bar and of a phone's bottom bar, for the current user and page. */
public final class Navigation {
    /** A view with this order or more is a tool of the staff. */
    private static final int FIRST_TOOL = 10;

    /** The staff only see it once the browser remembers whose it is. */
    private static final String OWN_PAGE = "me";

    private final List<MenuEntry> views;
    private final boolean staff = CurrentUser.may(Right.SCORE);
    private final boolean remembered;
    private final String current;

    Navigation(List<MenuEntry> menu, String location, boolean remembered) {
        this.remembered = remembered;
        views = menu.stream()
                .filter(view -> !staff || remembered || !route(view).equals(OWN_PAGE))
                .toList();
        String path = "/" + location.replaceFirst("^player/", "players/") + "/";
        current = views.stream()
                .map(Navigation::route)
                .filter(route -> path.startsWith("/" + route + "/"))
                .max(comparingInt(String::length))
                .orElse("?");
    }

    public Element side() {
        Element bar = new Element("nav").attr("aria-label", tr("nav.menu"));
        views.stream().filter(view -> view.order() < FIRST_TOOL).forEach(view -> bar.appendChild(link(view)));
        if (staff) {
            Element tools = bar.appendElement("div")
                    .addClass("staff")
                    .attr("role", "group")
                    .attr("aria-label", tr("nav.staff"));
            tools.appendChild(HtmlFragment.element("span", "label section").text(tr("nav.staff")));
            views.stream().filter(view -> view.order() >= FIRST_TOOL).forEach(view -> tools.appendChild(link(view)));
        }
        return bar;
    }

    /** The four most wanted, and the way to the rest. */
    public Element bottom() {
        Set<String> wanted = Set.of(
                "",
                "tournaments",
                remembered && staff ? OWN_PAGE : "ranking",
                staff ? "desk" : remembered ? OWN_PAGE : "play");
        Element bar = HtmlFragment.element("nav", "bottom").attr("aria-label", tr("nav.shortcuts"));
        views.stream().filter(view -> wanted.contains(route(view))).forEach(view -> bar.appendChild(link(view)));
        return bar.appendChild(item("button", Icon.THREE_DOTS, tr("nav.more"))
                .attr("type", "button")
                .attr("aria-expanded", "false")
                .addClass("more"));
    }

    public static Element item(String tag, Icon icon, String label) {
        return new Element(tag)
                .attr("title", label)
                .appendChild(icon.element())
                .appendChild(HtmlFragment.element("span", "label").text(label));
    }

    private Element link(MenuEntry view) {
        return item("a", Icon.valueOf(view.icon()), tr(view.title()))
                .attr("href", "./" + route(view))
                .attr("aria-current", route(view).equals(current) ? "page" : "false");
    }

    static String route(MenuEntry view) {
        return view.path().replaceFirst("^/", "").replaceFirst("/:.*", "");
    }
}
