package org.videau.app.platform.ui;

import static java.util.Comparator.comparing;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.communication.PushConnection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.videau.app.platform.security.Right;

/** Bounds the visitors' Vaadin screens that the server keeps. Plain pages are not among them. */
@Component
public class OpenPages implements VaadinServiceInitListener {
    /** The route that a dropped screen is sent to. */
    public static final String RESTING = "resting";

    /** Oldest first. Staff's are not among them. */
    private final Map<UI, Kind> pages = new LinkedHashMap<>();

    private final int most;

    /** In the order in which they give way. */
    private enum Kind {
        SPECTATOR,
        LASTING,
        SEAT
    }

    OpenPages(@Value("${videau.most-pages}") int most) {
        this.most = most;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(opened -> {
            if (!CurrentUser.may(Right.SCORE)) {
                follow(opened.getUI());
            }
        });
    }

    private void follow(UI page) {
        page.addDetachListener(closed -> forget(page));
        page.addAfterNavigationListener(arrived -> note(page));
        // After a lost message, Vaadin detaches and attaches the whole page again.
        page.addAttachListener(back -> note(page));
        note(page);
    }

    private void note(UI page) {
        makeRoomFor(page, kindOf(page)).ifPresent(OpenPages::drop);
    }

    /** Seats are counted apart, and one only goes once its browser has. */
    private synchronized Optional<UI> makeRoomFor(UI page, Kind kind) {
        pages.put(page, kind);
        List<Map.Entry<UI, Kind>> rivals = pages.entrySet().stream()
                .filter(other -> (other.getValue() == Kind.SEAT) == (kind == Kind.SEAT))
                .toList();
        if (rivals.size() <= most) {
            return Optional.empty();
        }
        // The newest quarter is spared, since a page looks abandoned until it has had time to connect.
        Optional<UI> first = rivals.stream()
                .limit(most - most / 4)
                .filter(other -> !other.getKey().equals(page) && (kind != Kind.SEAT || !isConnected(other.getKey())))
                .min(comparing((Map.Entry<UI, Kind> other) -> isConnected(other.getKey()))
                        .thenComparing(Map.Entry::getValue))
                .map(Map.Entry::getKey);
        first.ifPresent(pages::remove);
        return first;
    }

    private synchronized void forget(UI page) {
        pages.remove(page);
    }

    private static Kind kindOf(UI page) {
        return page.getActiveRouterTargetsChain().stream()
                .flatMap(view -> view instanceof KeptOpenView lasting
                        ? Stream.of(lasting.isSeated() ? Kind.SEAT : Kind.LASTING)
                        : Stream.empty())
                .findFirst()
                .orElse(Kind.SPECTATOR);
    }

    /** Vaadin has no other way to tell whether a browser is still there. */
    private static boolean isConnected(UI page) {
        PushConnection push = page.getInternals().getPushConnection();
        return push != null && push.isConnected();
    }

    /** Vaadin would only clear up at that session's next request, which an abandoned page never makes. */
    private static void drop(UI page) {
        LiveUpdates.access(page, () -> {
            VaadinSession session = page.getSession();
            page.getPage().setLocation(RESTING);
            page.push();
            page.close();
            session.removeUI(page);
        });
    }
}
