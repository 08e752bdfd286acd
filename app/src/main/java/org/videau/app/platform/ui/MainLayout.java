package org.videau.app.platform.ui;

import com.vaadin.flow.component.HasElement;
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
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/** The navigation around a screen. A view joins it with {@code @Menu}: the key of its text, an {@link Icon}'s name, and its order. */
@AnonymousAllowed
public final class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {

    private final HtmlFragment links = new HtmlFragment();
    private final HtmlFragment bottom = new HtmlFragment();
    private final Main main = new Main();

    /** Read once: Vaadin gives an empty menu outside a request, where an upload may lead to another page. */
    private final transient List<MenuEntry> menu = MenuConfiguration.getMenuEntries();

    private final transient Frame frame;
    private @Nullable Location location;

    MainLayout(AuthenticationContext authentication, Frame frame, LiveUpdates live) {
        this.frame = frame;
        HtmlFragment brand = new HtmlFragment();
        HtmlFragment tools = new HtmlFragment(frame.tools()).onNamedAction(signOut -> authentication.logout());
        Header side = new Header(brand, links, tools);
        side.addClassName("side-bar");
        addClassName("frame");
        HtmlFragment notices = new HtmlFragment();
        notices.getElement().setAttribute("aria-live", "polite");
        main.add(notices);
        add(side, main, bottom);
        live.follow(this, frame.club().changes(), () -> {
            brand.show(frame.brand());
            notices.show(frame.banners());
        });
        live.follow(this, frame.menuChanges(), this::showMenu);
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
            Navigation navigation = frame.navigation(
                    menu, location.getPath(), RememberedLink.get().isPresent());
            links.show(navigation.side());
            bottom.show(navigation.bottom());
        }
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }
}
