package org.videau.app.platform.ui;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.component.page.Viewport;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.ui.Transport;
import java.util.stream.Stream;

/** The HTML page around every screen. */
@Push(transport = Transport.WEBSOCKET_XHR)
@Viewport("width=device-width, initial-scale=1")
public class AppShell implements AppShellConfigurator {

    @Override
    public void configurePage(AppShellSettings settings) {
        settings.setPageTitle("Videau");
        settings.addLink("stylesheet", "styles/videau.css");
        settings.addFavIcon("icon", "images/videau.svg", "any");
        // Inline, so that a dark page never flashes white.
        Stream.of("page", "hurried-input", "unanswered", "connection", "chime", "plain-links")
                .forEach(script ->
                        settings.addInlineFromFile("org/videau/app/" + script + ".js", Inline.Wrapping.JAVASCRIPT));
    }
}
