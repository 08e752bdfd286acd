package org.videau.app.platform.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NavigationTrigger;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.server.menu.MenuConfiguration;
import com.vaadin.flow.server.menu.MenuEntry;
import com.vaadin.flow.spring.security.AuthenticationContext;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/** The navigation around a screen. A view joins it with {@code @Menu}: the key of its text, an {@link Icon}'s name, and its order. */
@AnonymousAllowed
public final class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {
    private static final long LANGUAGE = 1;
    private static final long THEME = 2;
    private static final long SIGN_OUT = 3;

    private final HtmlFragment links = new HtmlFragment();
    private final HtmlFragment bottom = new HtmlFragment();
    private final Main main = new Main();

    /** Read once: Vaadin gives an empty menu outside a request, where an upload may lead to another page. */
    private final transient List<MenuEntry> menu = MenuConfiguration.getMenuEntries();

    private final transient List<MenuPlace> places;
    private @Nullable Location location;

    MainLayout(
            AuthenticationContext authentication,
            Brand club,
            List<RoomBanner> banners,
            List<MenuPlace> places,
            LiveUpdates live) {
        this.places = places;
        HtmlFragment brand = new HtmlFragment();
        HtmlFragment tools = new HtmlFragment(tools()).onAction(tool -> {
            if (tool == SIGN_OUT) {
                authentication.logout();
            } else {
                UI.getCurrent()
                        .getPage()
                        .executeJs(
                                tool == THEME ? "videau.switchTheme()" : "videau.switchLanguage($0)",
                                tr("nav.otherLanguageCode"));
            }
        });
        Header side = new Header(brand, links, tools);
        side.addClassName("side-bar");
        addClassName("frame");
        HtmlFragment notices = new HtmlFragment();
        notices.getElement().setAttribute("aria-live", "polite");
        main.add(notices);
        add(side, main, bottom);
        live.follow(this, club.changes(), () -> {
            brand.show(new Element("a").attr("href", "./").appendChild(club.element()));
            notices.show(new Element("div")
                    .appendChildren(banners.stream().map(RoomBanner::element).toList()));
        });
        live.follow(
                this,
                change -> places.stream().anyMatch(place -> place.changes().includes(change)),
                this::showMenu);
    }

    private static Element tools() {
        return HtmlFragment.element("div", "tools")
                .appendChild(tool(LANGUAGE, Icon.TRANSLATE, tr("nav.otherLanguage"))
                        .attr("lang", tr("nav.otherLanguageCode")))
                .appendChild(tool(THEME, Icon.CIRCLE_HALF, tr("nav.theme")))
                .appendChild(
                        CurrentUser.may(Right.SCORE)
                                ? tool(SIGN_OUT, Icon.BOX_ARROW_RIGHT, tr("nav.signOut"))
                                : Navigation.item("a", Icon.BOX_ARROW_IN_RIGHT, tr("signIn.title"))
                                        .attr("href", "login"));
    }

    private static Element tool(long action, Icon icon, String label) {
        return Navigation.item("button", icon, label)
                .attr("type", "button")
                .attr("data-action", String.valueOf(action));
    }

    @Override
    public void afterNavigation(AfterNavigationEvent arrival) {
        // The router leaves the window scrolled as it was, which is right only for going back.
        if (location != null
                && !location.getPath().equals(arrival.getLocation().getPath())
                && arrival.getLocationChangeEvent().getTrigger() != NavigationTrigger.HISTORY) {
            getElement().executeJs("scrollTo(0, 0)");
        }
        location = arrival.getLocation();
        showMenu();
    }

    private void showMenu() {
        if (location != null) {
            Navigation navigation =
                    new Navigation(menu.stream().filter(this::hasItsPlace).toList(), location);
            links.show(navigation.side());
            bottom.show(navigation.bottom());
        }
    }

    private boolean hasItsPlace(MenuEntry view) {
        try {
            return places.stream()
                    .filter(place -> place.route().equals(Navigation.route(view)))
                    .allMatch(MenuPlace::isEarned);
        } catch (RuntimeException unreadable) {
            // The page that says so has this layout too.
            return false;
        }
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }
}
