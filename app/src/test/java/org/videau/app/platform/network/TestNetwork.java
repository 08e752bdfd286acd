package org.videau.app.platform.network;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Primary;
import org.videau.app.platform.network.LocalNetwork.Adapter;
import org.videau.app.platform.network.NetworkNotes.Note;

/** A laptop on a room's Wi-Fi, with a virtual adapter beside it, until a test says otherwise. */
@Primary
public final class TestNetwork extends LocalNetwork {
    private static final List<Adapter> USUAL = List.of(
            new Adapter("wlan0", "Wi-Fi", "192.168.1.20", true, false),
            new Adapter("vm0", "Virtual", "192.168.56.1", false, false));

    private final ObjectProvider<PublicAddress> address;
    private final NetworkNotes notes;
    private volatile List<Adapter> adapters = USUAL;

    TestNetwork(ObjectProvider<PublicAddress> address, NetworkNotes notes) {
        super("");
        this.address = address;
        this.notes = notes;
    }

    @Override
    public List<Adapter> adapters() {
        return adapters;
    }

    public void become(Adapter... now) {
        adapters = List.of(now);
        address.getObject().followTheNetwork();
    }

    public void reset() {
        Map<Note, String> blank = new EnumMap<>(Note.class);
        Stream.of(Note.values()).filter(note -> !notes.get(note).isEmpty()).forEach(note -> blank.put(note, ""));
        if (!blank.isEmpty()) {
            notes.set(blank);
        }
        become(USUAL.toArray(Adapter[]::new));
    }
}
