package org.videau.app.platform.ui;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.network.RoomNetwork;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;

/** Where the visitor is, and how others in the room can reach this server. */
@Component
public class Addresses implements VaadinServiceInitListener {
    private final transient PublicAddress address;
    private final transient RoomNetwork room;

    /** Noted when a screen opens, since live updates run without a request. */
    private record Seen(PublicAddress address, String requested, String visitor, boolean overheard) {}

    Addresses(PublicAddress address, RoomNetwork room) {
        this.address = address;
        this.room = room;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(opened -> {
            HttpServletRequest request = VaadinServletRequest.getCurrent();
            ComponentUtil.setData(
                    opened.getUI(),
                    Seen.class,
                    new Seen(
                            address,
                            requested(request),
                            request.getRemoteAddr(),
                            isFromElsewhere(request) && !request.isSecure()));
            noteIfAPhone(request);
        });
    }

    public void noteIfAPhone(HttpServletRequest request) {
        if (isFromElsewhere(request) && !CurrentUser.may(Right.ORGANISE)) {
            room.phoneConnected(requested(request));
        }
    }

    private static boolean isFromElsewhere(HttpServletRequest request) {
        return !request.getRemoteAddr().equals(request.getLocalAddr())
                && !PublicAddress.isLoopback("http://" + request.getRemoteAddr());
    }

    /** What goes before a route on paper, which must work on a phone. */
    public String baseToPrint(HttpServletRequest request) {
        String base = address.baseFor(requested(request));
        if (PublicAddress.isLoopback(base)) {
            throw ProblemException.unavailable("phones.nothingToPrint");
        }
        room.addressGivenOut();
        return base;
    }

    /** The full address of a route, as a phone in the room would need it. With no network, it is this machine's own. */
    public static String of(String route) {
        return seen().address().baseFor(seen().requested()) + "/" + route;
    }

    public static boolean reachPhones() {
        return !PublicAddress.isLoopback(of(""));
    }

    public static String ofVisitor() {
        return seen().visitor();
    }

    /** Whether what this visitor types crosses a network unencrypted. */
    public static boolean canBeOverheard() {
        return seen().overheard();
    }

    private static Seen seen() {
        return ComponentUtil.getData(UI.getCurrent(), Seen.class);
    }

    public static String requested(HttpServletRequest request) {
        boolean usualPort = request.getServerPort() == (request.isSecure() ? 443 : 80);
        return request.getScheme() + "://" + request.getServerName() + (usualPort ? "" : ":" + request.getServerPort())
                + request.getContextPath();
    }
}
