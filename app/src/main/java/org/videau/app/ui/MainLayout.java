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
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.spring.security.AuthenticationContext;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.videau.app.security.Right;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;

/** The header and navigation around a screen. */
@AnonymousAllowed
public final class MainLayout extends Div implements RouterLayout, AfterNavigationObserver {
    private final Main main = new Main();
    private final List<Anchor> links = new ArrayList<>();

    MainLayout(AuthenticationContext authentication) {
        Anchor brand = new Anchor("./", new Image("images/videau.svg", ""), new Span("Videau"));
        brand.addClassName("brand");
        Nav navigation = new Nav(
                link("./", "nav.tournaments"),
                link("players", "nav.players"),
                link("ranking", "nav.ranking"),
                link("seasons", "nav.seasons"),
                link("play", "nav.play"),
                link("lab", "nav.lab"));
        if (CurrentUser.may(Right.SCORE)) {
            navigation.addComponentAtIndex(1, link("desk", "nav.desk"));
        }
        if (CurrentUser.may(Right.ORGANISE)) {
            navigation.add(link("club", "nav.club"));
        }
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

    private Anchor link(String route, String label) {
        Anchor link = new Anchor(route, tr(label));
        links.add(link);
        return link;
    }

    private static void script(String code, Serializable... arguments) {
        UI.getCurrent().getPage().executeJs(code, arguments);
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        String section = event.getLocation().getFirstSegment();
        String current = section.isEmpty() || section.equals("tournaments") ? "./" : section;
        links.forEach(link ->
                link.getElement().setAttribute("aria-current", link.getHref().equals(current) ? "page" : "false"));
    }
}
