package org.videau.app.site.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.platform.ui.Navigation;
import org.videau.app.platform.ui.kit.Documents;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Texts;

/** Puts a drawing in a page of the published site: the menu around it, and links that lead to the site's own files. */
final class SiteFrame {
    static final String STYLES = "videau.css";

    private static final List<Section> MENU = List.of(
            new Section("", "nav.home", Icon.HOUSE),
            new Section("tournaments", "nav.tournaments", Icon.TROPHY),
            new Section("ranking", "nav.ranking", Icon.BAR_CHART),
            new Section("seasons", "nav.seasons", Icon.CALENDAR3),
            new Section("players", "nav.players", Icon.PEOPLE));

    private final ClubBrand club;
    private final Set<String> routes;
    private final String logo;
    private final LocalDate today;

    private record Section(String route, String title, Icon icon) {}

    /** {@code routes} are those that the site has a page for. */
    SiteFrame(ClubBrand club, Set<String> routes, String logo, LocalDate today) {
        this.club = club;
        this.routes = routes;
        this.logo = logo;
        this.today = today;
    }

    /** All the files are in one folder, so that a link is the same from every page. */
    static String fileOf(String route) {
        return (route.isEmpty() ? "index" : route.replace('/', '-')) + ".html";
    }

    byte[] page(String section, Element heading, Element content) {
        Document page = Documents.of(Texts.title(heading.expectFirst("h1").text(), club.name()), """
                <link rel="stylesheet"><link rel="icon"><body class="plain"><div class="frame"><header class="side-bar"></header><main></main></div>
                """);

        page.expectFirst("link[rel=stylesheet]").attr("href", STYLES);
        page.expectFirst("link[rel=icon]").attr("href", logo);
        page.expectFirst("header")
                .appendChild(new Element("a").attr("href", "").appendChild(club.element()))
                .appendChild(menu(section, "nav.menu"))
                .appendElement("div");
        page.expectFirst("main")
                .appendChild(heading)
                .appendChild(content)
                .appendChild(HtmlFragment.element("p", "hint").text(tr("publish.asOf", Texts.date(today))));
        page.expectFirst(".frame").appendChild(menu(section, "nav.shortcuts").addClass("bottom"));
        page.body().getAllElements().forEach(this::makeStatic);
        return page.html().getBytes(UTF_8);
    }

    private Element menu(String current, String label) {
        Element menu = new Element("nav").attr("aria-label", tr(label));
        MENU.stream()
                .filter(section -> routes.contains(section.route()))
                .forEach(section -> menu.appendChild(Navigation.item("a", section.icon(), tr(section.title()))
                        .attr("href", section.route())
                        .attr("aria-current", section.route().equals(current) ? "page" : "false")));
        return menu;
    }

    /** A link to a page that the site does not have, such as a single match's, is left as text. */
    private void makeStatic(Element element) {
        if (element.nameIs("button")) {
            element.remove();
        } else if (element.nameIs("img")) {
            element.attr("src", logo);
        } else if (element.nameIs("a") && routes.contains(element.attr("href"))) {
            element.attr("href", fileOf(element.attr("href")));
        } else if (element.nameIs("a")) {
            element.removeAttr("href");
        }
    }
}
