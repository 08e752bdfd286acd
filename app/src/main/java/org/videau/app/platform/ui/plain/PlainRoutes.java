package org.videau.app.platform.ui.plain;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;

/** Tells {@code plain-links.js} which routes a screen's user gets as plain pages. */
@SpringComponent
class PlainRoutes implements VaadinServiceInitListener {
    private final transient List<PlainPage> kinds;

    PlainRoutes(List<PlainPage> kinds) {
        this.kinds = kinds;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(page -> page.getDocument()
                .getElementsByTag("html")
                .attr(
                        "data-plain",
                        kinds.stream()
                                .filter(kind -> !kind.hasAView() || !CurrentUser.may(Right.SCORE))
                                .map(PlainPage::routes)
                                .collect(joining("|"))));
    }
}
