package org.videau.app.platform.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinSession;
import jakarta.servlet.ServletException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Secrets;

/** The person in front of the current screen. */
public final class CurrentUser {
    private CurrentUser() {}

    public static Actor actor() {
        Authentication session = SecurityContextHolder.getContext().getAuthentication();
        return session != null && session.getPrincipal() instanceof Actor actor ? actor : Actor.VISITOR;
    }

    /** Tells apart visitors who share an address. */
    public static String browser() {
        return Secrets.hash(VaadinSession.getCurrent().getSession().getId());
    }

    /** Only decides what a screen offers: the services check again. */
    public static boolean may(Right right) {
        return actor().may(right);
    }

    /** For someone whose right has been checked in another way than by a password. */
    public static void become(Actor actor) {
        VaadinServletRequest request = VaadinServletRequest.getCurrent();
        request.changeSessionId();
        request.getSession()
                .setAttribute(
                        HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY,
                        new SecurityContextImpl(actor.signedIn()));
    }

    /** Signs in without the form, and goes to the home page. */
    public static void signIn(String name, String password) {
        try {
            VaadinServletRequest request = VaadinServletRequest.getCurrent();
            request.login(name, password);
            request.changeSessionId();
            UI.getCurrent().getPage().setLocation("./");
        } catch (ServletException refused) {
            UI.getCurrent().getPage().setLocation("login");
        }
    }
}
