package org.videau.app.platform.network;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.videau.app.platform.network.LocalNetwork.Adapter;
import org.videau.app.platform.network.NetworkNotes.Note;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;

/** The address at which players reach Videau: the one that it was started with, or the organiser's choice, or the default route's. */
@Component
public class PublicAddress {
    public static final String AUTOMATIC = "";

    private static final String BY_NAME = "name";
    private static final String BY_ADAPTER = "adapter ";
    private static final String TYPED = "typed ";
    private static final Pattern LOOPBACK = Pattern.compile(
            "(?i)https?://(([^/:]+\\.)?localhost\\.?|127(\\.\\d+){1,3}|0\\.0\\.0\\.0|\\[?[0:]+:1]?)(:\\d+)?(/.*)?");

    private final String configured;
    private final LocalNetwork network;
    private final LocalName name;
    private final NetworkNotes notes;
    private final AccessControl access;
    private final ChangeNotices notices;
    private final Environment environment;

    /** Listing them is slow on Windows, so it is done in the background. */
    private volatile @Nullable List<Adapter> adapters;

    /** One of the addresses that the organiser may choose from. It follows the router. */
    public record Offer(String choice, LocalizedText label, String address) {}

    PublicAddress(
            LocalNetwork network,
            LocalName name,
            NetworkNotes notes,
            AccessControl access,
            ChangeNotices notices,
            Environment environment) {
        this.configured = environment.getProperty("videau.public-url", "").replaceAll("/+$", "");
        this.network = network;
        this.name = name;
        this.notes = notes;
        this.access = access;
        this.notices = notices;
        this.environment = environment;
    }

    /**
     * What goes before a route, with no final slash. It never comes from a request, whose sender could name any host.
     * Empty when only this machine can reach Videau.
     */
    public Optional<String> base() {
        if (isFixed()) {
            return Optional.of(configured);
        }
        List<Offer> offers = offers();
        return typed().map(this::inFull)
                .or(() -> Stream.of(choice(), AUTOMATIC)
                        .flatMap(wanted ->
                                offers.stream().filter(offer -> offer.choice().equals(wanted)))
                        .findFirst()
                        .map(Offer::address));
    }

    /** For a page that was asked for at that address, which is known to work unless it is the organiser's own "localhost". */
    public String baseFor(String requested) {
        boolean guessed = !isFixed() && choice().equals(AUTOMATIC);
        return guessed && !isLoopback(requested) ? requested : base().orElse(requested);
    }

    public static boolean isLoopback(String address) {
        return LOOPBACK.matcher(address).matches();
    }

    /** Whether Videau was started with its address, which no screen can then change. */
    public boolean isFixed() {
        return !configured.isEmpty();
    }

    /** That of an offer, unless an address was typed. */
    public String choice() {
        return notes.get(Note.CHOICE);
    }

    public Optional<String> typed() {
        return Optional.of(choice())
                .filter(choice -> choice.startsWith(TYPED))
                .map(choice -> choice.substring(TYPED.length()));
    }

    public List<Offer> offers() {
        List<Adapter> known = adapters();
        List<Offer> offers = new ArrayList<>();
        LocalNetwork.usual(known).ifPresent(usual -> {
            offers.add(new Offer(AUTOMATIC, LocalizedText.of("phones.automatic"), at(usual.address())));
            offers.add(new Offer(BY_NAME, LocalizedText.of("phones.byName"), at(name.host())));
        });
        known.forEach(adapter -> offers.add(new Offer(
                BY_ADAPTER + adapter.name(),
                LocalizedText.of("phones.byAdapter", adapter.label()),
                at(adapter.address()))));
        return offers;
    }

    public void choose(Actor actor, Offer offer) {
        save(actor, offer.choice());
    }

    /** One of this machine's own addresses stands for its adapter, or it would go stale unnoticed. */
    public void type(Actor actor, String typed) {
        String text = TextLimits.required(typed, "phones.address")
                .replaceAll("/+$", "")
                .toLowerCase(Locale.ROOT);
        String address = inFull(text);
        if (!isOrigin(address)) {
            throw ProblemException.invalid("phones.badAddress", typed);
        }
        if (isLoopback(address)) {
            throw ProblemException.invalid("phones.loopback", typed);
        }
        save(
                actor,
                offers().stream()
                        .filter(offer -> offer.address().equals(address)
                                && !offer.choice().equals(AUTOMATIC))
                        .map(Offer::choice)
                        .findFirst()
                        .orElse(TYPED + text));
    }

    /** A bare host gets this server's port. */
    private String inFull(String typed) {
        return typed.contains("://") ? typed : typed.contains(":") ? "http://" + typed : at(typed);
    }

    private static boolean isOrigin(String address) {
        try {
            URI parsed = new URI(address);
            return address.matches("https?://[^/?#@]+") && parsed.getHost() != null && parsed.getPort() <= 0xFFFF;
        } catch (URISyntaxException unreadable) {
            return false;
        }
    }

    private void save(Actor actor, String choice) {
        access.require(actor, Right.ORGANISE);
        notes.set(Map.of(Note.CHOICE, choice, Note.NAME, name.label()));
        notices.publish(new NetworkChanged());
    }

    @Scheduled(initialDelay = 2000, fixedDelay = 5000)
    void followTheNetwork() {
        if (isFixed()) {
            return;
        }
        List<Adapter> before = adapters();
        List<Adapter> now = network.adapters();
        adapters = now;
        if (!now.equals(before)) {
            notices.publish(new NetworkChanged());
        }
        name.announceAt(LocalNetwork.usual(now).map(Adapter::address).filter(any -> choice().equals(BY_NAME)));
    }

    private List<Adapter> adapters() {
        List<Adapter> known = adapters;
        if (known == null) {
            known = network.adapters();
            adapters = known;
        }
        return known;
    }

    private String at(String host) {
        return "http://" + host + ":" + environment.getProperty("local.server.port", "8080");
    }
}
