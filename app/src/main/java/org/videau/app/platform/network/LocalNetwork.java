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

    /** A network card, real or not. Its name outlives its address. {@code routed} is whether it carries the default route. */
    public record Adapter(String name, String label, String address, boolean routed, boolean tunnel) {}

    protected LocalNetwork(@Value("${server.address:0.0.0.0}") String listensOn) {
        this.listensOn = listensOn;
    }

    /** Those on which the server listens. */
    public List<Adapter> adapters() {
        try {
            InetAddress server = InetAddress.getByName(listensOn);
            Optional<InetAddress> routed = ofDefaultRoute();
            List<Adapter> adapters = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    for (InetAddress address : card.inetAddresses().toList()) {
                        if (address instanceof Inet4Address
                                && !address.isLinkLocalAddress()
                                && (server.isAnyLocalAddress() || server.equals(address))) {
                            adapters.add(new Adapter(
                                    card.getName(),
                                    card.getDisplayName(),
                                    address.getHostAddress(),
                                    server.equals(address) || routed.equals(Optional.of(address)),
                                    card.isPointToPoint()));
                        }
                    }
                }
            }
            return adapters;
        } catch (IOException noNetwork) {
            return List.of();
        }
    }

    /** The one to use unasked. With no default route, or with several under a VPN, any guess could be a virtual one. */
    static Optional<Adapter> usual(List<Adapter> adapters) {
        List<Adapter> direct =
                adapters.stream().filter(adapter -> !adapter.tunnel()).toList();
        boolean underTunnel = adapters.stream().anyMatch(adapter -> adapter.routed() && adapter.tunnel());
        return direct.stream()
                .filter(adapter -> adapter.routed() || (underTunnel && direct.size() == 1))
                .findFirst();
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
