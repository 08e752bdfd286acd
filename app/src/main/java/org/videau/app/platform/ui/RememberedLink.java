package org.videau.app.platform.ui;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinSession;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;
import org.videau.app.platform.security.Secrets;

/** The personal link that this browser keeps, in a cookie that neither scripts nor other sites get. It is never put in a page. */
@Component
public class RememberedLink implements VaadinServiceInitListener {
    /** Starts the address of a page whose link this browser does not remember. */
    public static final String BORROWED = "guest-";

    private static final String COOKIE = "me";

    /** The longest that browsers allow. Each visit to the page renews it. */
    private static final Duration KEPT = Duration.ofDays(400);

    /** Noted when a screen opens, since live updates run without a request. */
    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addUIInitListener(opened -> ComponentUtil.setData(
                        opened.getUI(),
                        COOKIE,
                        in(VaadinServletRequest.getCurrent()).orElse(null)));
    }

    public static Optional<String> in(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, COOKIE))
                .map(Cookie::getValue)
                .filter(token -> !token.isEmpty());
    }

    /** It may have been revoked since. A plain page, being shared, remembers nobody. */
    public static Optional<String> get() {
        return Optional.ofNullable(UI.getCurrent()).map(screen -> (String) ComponentUtil.getData(screen, COOKIE));
    }

    public static boolean is(String token) {
        return get().filter(token::equals).isPresent();
    }

    /** Where that link's page is, without the link. One that the browser does not remember lasts as long as its session. */
    public static String routeOf(String token) {
        if (is(token)) {
            return "me";
        }
        String page = BORROWED + Secrets.hash(token).substring(0, 8);
        HeldKeys.hold(page, token);
        return "me/" + page;
    }

    public static void set(String token) {
        ComponentUtil.setData(UI.getCurrent(), COOKIE, token);
        send(token, KEPT);
    }

    /** For the rest of this screen. Trying a dead link at each live update would use up the room's wrong guesses. */
    public static void setAside() {
        ComponentUtil.setData(UI.getCurrent(), COOKIE, null);
    }

    /** In every tab, or one that is open would go on acting for them. */
    public static void forget() {
        get().ifPresent(HeldKeys::forget);
        for (UI tab : VaadinSession.getCurrent().getUIs()) {
            ComponentUtil.setData(tab, COOKIE, null);
            if (!tab.equals(UI.getCurrent())
                    && tab.getActiveViewLocation().getPath().equals("me")) {
                tab.getPage().setLocation("./");
            }
        }
        send("", Duration.ZERO);
    }

    private static void send(String value, Duration kept) {
        Cookie cookie = new Cookie(COOKIE, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSecure(VaadinRequest.getCurrent().isSecure());
        cookie.setAttribute("SameSite", "Strict");
        cookie.setMaxAge((int) kept.toSeconds());
        VaadinResponse.getCurrent().addCookie(cookie);
    }
}
