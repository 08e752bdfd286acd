package org.videau.app.platform.network;

import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import javax.jmdns.JmDNS;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.videau.app.platform.network.NetworkNotes.Note;
import org.videau.app.platform.security.Secrets;

/** A name that phones find by mDNS, whatever address the router has given to this machine. */
@Component
class LocalName {
    private static final Logger LOG = LoggerFactory.getLogger(LocalName.class);

    private final NetworkNotes notes;
    private final String unsaved = "videau-" + Secrets.code();
    private volatile Optional<String> announcedAt = Optional.empty();
    private @Nullable JmDNS responder;

    LocalName(NetworkNotes notes) {
        this.notes = notes;
    }

    /** With a number, so that a second Videau in the room does not get this one's players and their links. */
    String label() {
        return notes.get(Note.NAME).isEmpty() ? unsaved : notes.get(Note.NAME);
    }

    String host() {
        return label() + ".local";
    }

    /** Answers for the name at that address, or nowhere. A change takes seconds. */
    synchronized void announceAt(Optional<String> address) {
        if (address.equals(announcedAt)) {
            return;
        }
        announcedAt = Optional.empty();
        try {
            if (responder != null) {
                responder.close();
                responder = null;
            }
            if (address.isPresent()) {
                // Phones would otherwise keep an old address for an hour.
                System.setProperty("net.dns.ttl", "120");
                responder = JmDNS.create(InetAddress.getByName(address.get()), label());
                responder.setDelegate((lost, services) -> announcedAt = Optional.empty());
                announcedAt = address;
            }
        } catch (IOException failure) {
            LOG.warn("Cannot announce {}: {}", host(), failure.toString());
        }
    }

    @PreDestroy
    void stop() {
        announceAt(Optional.empty());
    }
}
