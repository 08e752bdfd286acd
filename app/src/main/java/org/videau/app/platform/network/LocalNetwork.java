package org.videau.app.platform.network;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** This machine's addresses on the networks that it has joined. */
@Component
public class LocalNetwork {
    /** Reserved for examples, so that only a default route leads to it. Nothing is ever sent there. */
    private static final InetSocketAddress FAR_AWAY = new InetSocketAddress("203.0.113.1", 9);

    private final String listensOn;

    /** A network card, real or not. Its name outlives its address. */
    public record Adapter(String name, String label, String address) {}

    protected LocalNetwork(@Value("${server.address:0.0.0.0}") String listensOn) {
        this.listensOn = listensOn;
    }

    /** Those on which the server listens. The default route's comes first, unless it is a tunnel that phones cannot take. */
    public List<Adapter> adapters() {
        try {
            InetAddress server = InetAddress.getByName(listensOn);
            Optional<InetAddress> routed = ofDefaultRoute();
            List<Adapter> adapters = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    boolean tunnel = card.isPointToPoint();
                    card.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .filter(address -> server.isAnyLocalAddress() || server.equals(address))
                            .forEach(address -> adapters.add(
                                    !tunnel && routed.equals(Optional.of(address)) ? 0 : adapters.size(),
                                    new Adapter(card.getName(), card.getDisplayName(), address.getHostAddress())));
                }
            }
            return adapters;
        } catch (IOException noNetwork) {
            return List.of();
        }
    }

    /** Whether a visitor with that numeric address is sitting at this machine. */
    public static boolean isThisMachine(String visitor) {
        try {
            InetAddress address = InetAddress.getByName(visitor);
            return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Connecting a datagram socket only asks the system which way a packet would go. */
    private static Optional<InetAddress> ofDefaultRoute() {
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.connect(FAR_AWAY);
            return Optional.of(socket.getLocalAddress());
        } catch (IOException noRoute) {
            return Optional.empty();
        }
    }
}
