package org.videau.app.platform.web;

import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The address at which players reach Videau. It never comes from a request, whose sender could name any host. */
@Component
public class PublicAddress {
    private final String configured;
    private final LocalNetwork network;
    private final Environment environment;

    PublicAddress(@Value("${videau.public-url:}") String configured, LocalNetwork network, Environment environment) {
        this.configured = configured.replaceAll("/+$", "");
        this.network = network;
        this.environment = environment;
    }

    /** What goes before a route, with no final slash. Empty when only this machine can reach Videau. */
    public Optional<String> base() {
        if (!configured.isEmpty()) {
            return Optional.of(configured);
        }
        return network.adapters().stream()
                .findFirst()
                .map(adapter -> "http://" + adapter.address() + ":" + environment.getProperty("local.server.port"));
    }
}
