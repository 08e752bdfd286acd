package org.videau.app.platform.network;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.videau.app.platform.network.NetworkNotes.Note;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Change;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;

/** Whether phones get through: the Wi-Fi that they join, the last one seen, and the address that they know. */
@Service
public class RoomNetwork {
    public static final Topic CHANGES = Topic.of(PhoneSeen.class);

    private static final Logger LOG = LoggerFactory.getLogger(RoomNetwork.class);

    private final PublicAddress address;
    private final NetworkNotes notes;
    private final AccessControl access;
    private final ChangeNotices notices;
    private final Clock clock;
    private volatile @Nullable PhoneSeen last;

    /** It proves only the address that was being given out at the time. */
    private record PhoneSeen(Instant minute, Optional<String> base) implements Change {}

    RoomNetwork(PublicAddress address, NetworkNotes notes, AccessControl access, ChangeNotices notices, Clock clock) {
        this.address = address;
        this.notes = notes;
        this.access = access;
        this.notices = notices;
        this.clock = clock;
    }

    public Optional<Wifi> wifi(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return Optional.of(new Wifi(notes.get(Note.WIFI_NAME), notes.get(Note.WIFI_PASSWORD)))
                .filter(wifi -> !wifi.name().isEmpty());
    }

    /** An empty name forgets it. Spaces count in both parts, so neither is tidied. */
    public void setWifi(Actor actor, Wifi wifi) {
        access.require(actor, Right.ORGANISE);
        TextLimits.optional(wifi.name(), "phones.wifiName");
        TextLimits.optional(wifi.password(), "phones.wifiPassword");
        notes.set(Map.of(
                Note.WIFI_NAME, wifi.name(), Note.WIFI_PASSWORD, wifi.name().isEmpty() ? "" : wifi.password()));
        notices.publish(new NetworkChanged());
    }

    /** Another device has opened a page, which it asked for at that address. */
    public void phoneConnected(String requested) {
        PhoneSeen seen = new PhoneSeen(clock.instant().truncatedTo(ChronoUnit.MINUTES), address.base());
        // A phone that came by the number says nothing of whether the name works.
        if (address.baseFor(requested).equals(requested) && !seen.equals(last)) {
            last = seen;
            addressGivenOut();
            notices.publish(seen);
        }
    }

    public Optional<Instant> lastPhone() {
        return Optional.ofNullable(last)
                .filter(seen -> seen.base().equals(address.base()))
                .map(PhoneSeen::minute);
    }

    /** From now on a new address breaks something, and is worth a warning. */
    public void addressGivenOut() {
        try {
            if (notes.get(Note.ADDRESS_IN_USE).isEmpty()) {
                address.base().ifPresent(base -> notes.set(Map.of(Note.ADDRESS_IN_USE, base)));
            }
        } catch (ProblemException diskFull) {
            // Pages must still open.
            LOG.warn(diskFull.getMessage());
        }
    }

    /** The address that players were given, if Videau now has another. */
    public Optional<String> formerAddress() {
        String inUse = notes.get(Note.ADDRESS_IN_USE);
        return address.base()
                .filter(base -> !inUse.isEmpty() && !base.equals(inUse))
                .map(changed -> inUse);
    }

    public void acceptNewAddress(Actor actor) {
        access.require(actor, Right.ORGANISE);
        notes.set(Map.of(Note.ADDRESS_IN_USE, address.base().orElse("")));
        notices.publish(new NetworkChanged());
    }
}
