package org.videau.app.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.server.menu.MenuConfiguration;
import com.vaadin.flow.server.menu.MenuEntry;
import com.vaadin.flow.spring.security.AuthenticationContext;
import java.io.Serializable;
import org.videau.app.security.Right;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;

/** The header and navigation around a screen. A view joins the menu with {@code @Menu}, whose title is the key of its text. */
@AnonymousAllowed
public final class MainLayout extends Div implements RouterLayout {
    private final Main main = new Main();

    MainLayout(AuthenticationContext authentication) {
        Anchor brand = new Anchor("./", new Image("images/videau.svg", ""), new Span("Videau"));
        brand.addClassName("brand");
        Nav navigation = new Nav();
        MenuConfiguration.getMenuEntries().forEach(view -> navigation.add(link(view)));
        String otherLanguage = tr("nav.otherLanguageCode");
        Button language =
                Buttons.quiet(tr("nav.otherLanguage"), () -> script("videau.switchLanguage($0)", otherLanguage));
        language.getElement().setAttribute("lang", otherLanguage);
        Button theme = Buttons.quiet("◐", () -> script("videau.switchTheme()"));
        theme.setAriaLabel(tr("nav.theme"));
        Component account = CurrentUser.may(Right.SCORE)
                ? Buttons.quiet(tr("nav.signOut"), authentication::logout)
                : new Anchor("login", tr("signIn.title"));
        Header header = new Header(brand, navigation, Blocks.of("tools", language, theme, account));
        header.addClassName("top");
        add(header, main);
    }

    private static RouterLink link(MenuEntry view) {
        RouterLink link = new RouterLink(tr(view.title()), view.menuClass());
        link.setHighlightCondition((self, navigation) -> self.getHref().equals(sectionOf(navigation.getLocation())));
        link.setHighlightAction(
                (self, current) -> self.getElement().setAttribute("aria-current", current ? "page" : "false"));
        return link;
    }

    /** A tournament belongs to the home page. */
    private static String sectionOf(Location location) {
        return location.getFirstSegment().equals("tournaments") ? "" : location.getFirstSegment();
    }

    private static void script(String code, Serializable... arguments) {
        UI.getCurrent().getPage().executeJs(code, arguments);
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }
}
