package org.videau.app.people;

import java.time.ZoneId;
import java.util.Arrays;
import java.util.Currency;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.game.Opening;

/** The club's name, text and logo, which every page shows, and how it rates its players. */
@Service
public class ClubService {
    private static final String USUAL_LOGO = "images/videau.svg";

    private final Writes writes;
    private final AccessControl access;
    private final ClubRepository club;
    private final Supplier<Identity> identity;
    private final Supplier<ZoneId> zone;
    private final ObjectProvider<LocalTimes> localTimes;

    private record Identity(
            ClubProfile profile,
            RatingRules ratingRules,
            Optional<Currency> currency,
            Optional<Logo> logo,
            String logoAddress) {}

    ClubService(
            Writes writes,
            AccessControl access,
            ClubRepository club,
            ReadCaches caches,
            ObjectProvider<LocalTimes> localTimes) {
        this.localTimes = localTimes;
        this.writes = writes;
        this.access = access;
        this.club = club;
        this.identity = caches.single(this::load);
        this.zone = caches.single(club::zone);
    }

    public ClubProfile profile() {
        return identity.get().profile();
    }

    public RatingRules ratingRules() {
        return identity.get().ratingRules();
    }

    /** Empty until the club has said, and amounts are then plain numbers. */
    public Optional<Currency> currency() {
        return identity.get().currency();
    }

    /** By its ISO 4217 code, or empty for none. No amount is converted. */
    public void setCurrency(Actor actor, String code) {
        change(actor, () -> {
            Optional<Currency> currency = Currency.getAvailableCurrencies().stream()
                    .filter(known -> known.getCurrencyCode().equalsIgnoreCase(code.strip()))
                    .findFirst();
            if (currency.isEmpty() && !code.isBlank()) {
                throw ProblemException.invalid("club.badCurrency");
            }
            club.saveCurrency(currency);
        });
    }

    /** The smallest amount that the currency has, in cents: 100 for the yen. */
    public long coin() {
        return currency().filter(known -> known.getDefaultFractionDigits() == 0).isPresent() ? 100 : 1;
    }

    /** Refuses an amount that cannot be paid in the club's currency. */
    public void requireWholeCoins(long... amounts) {
        if (Arrays.stream(amounts).anyMatch(cents -> cents % coin() != 0)) {
            throw ProblemException.invalid("club.noCents");
        }
    }

    /** What each new event and game starts with. Until the club has said, that depends on its kind. */
    public Optional<Opening> opening() {
        return club.opening();
    }

    public void setOpening(Actor actor, Opening opening) {
        change(actor, () -> club.save(opening));
    }

    public ZoneId zone() {
        return zone.get();
    }

    /** By its name, such as Europe/Paris. */
    public void setZone(Actor actor, String name) {
        change(actor, () -> {
            ZoneChanged moved = new ZoneChanged(
                    zone(), zoneCalled(name).orElseThrow(() -> ProblemException.invalid("club.badZone")));
            club.save(moved.after());
            localTimes.forEach(feature -> feature.shift(moved));
            // The day of every result is worked out in it.
            writes.announce(new RowsRewritten());
        });
    }

    public static Optional<ZoneId> zoneCalled(String name) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(name.strip()::equalsIgnoreCase)
                .findFirst()
                .map(ZoneId::of);
    }

    /** Its zone, and an id that keeps its events apart from other clubs' in a calendar. */
    public record Calendar(ZoneId zone, String id) {}

    public Calendar calendar() {
        return new Calendar(zone(), club.calendarId());
    }

    /**
     * After restoring a backup that has none. If it was made on this machine, its times were set in the machine's zone, and keep
     * their time of day. Otherwise the club's zone is the best guess at where they were set.
     */
    public void keep(Actor actor, Calendar calendar, boolean madeHere) {
        change(actor, () -> {
            if (madeHere) {
                localTimes.forEach(feature -> feature.shift(new ZoneChanged(zone(), calendar.zone())));
            }
            club.save(calendar.zone());
            club.saveCalendarId(calendar.id());
            writes.announce(new RowsRewritten());
        });
    }

    public Optional<Logo> logo() {
        return identity.get().logo();
    }

    /** Videau's own until the club has one. It changes with the picture, so browsers may keep it. */
    public String logoAddress() {
        return identity.get().logoAddress();
    }

    public void replace(Actor actor, ClubProfile shown, ClubProfile profile) {
        change(actor, () -> {
            ProblemException.requireUnchanged(shown, profile());
            club.save(profile);
        });
    }

    /** Every rating is worked out again. */
    public void replaceRatingRules(Actor actor, RatingRules shown, RatingRules rules) {
        change(actor, () -> {
            ProblemException.requireUnchanged(shown, ratingRules());
            club.save(rules);
        });
    }

    /** All or nothing, each from what stands at that moment. */
    public void update(
            Actor actor,
            UnaryOperator<ClubProfile> profile,
            UnaryOperator<RatingRules> rules,
            Optional<String> currency,
            Optional<String> zoneName,
            Optional<Opening> opening) {
        change(actor, () -> {
            club.save(profile.apply(profile()));
            club.save(rules.apply(ratingRules()));
            currency.ifPresent(code -> setCurrency(actor, code));
            opening.ifPresent(club::save);
            zoneName.ifPresent(name -> setZone(actor, name));
        });
    }

    public void setLogo(Actor actor, byte[] file) {
        access.require(actor, Right.ORGANISE);
        // Decoding a picture is too slow for a write.
        Logo logo = Logo.read(file);
        change(actor, () -> club.save(Optional.of(logo)));
    }

    public void removeLogo(Actor actor) {
        change(actor, () -> club.save(Optional.empty()));
    }

    private void change(Actor actor, Runnable change) {
        writes.run(actor, Right.ORGANISE, () -> {
            change.run();
            writes.announce(new ClubChanged());
        });
    }

    private Identity load() {
        Optional<Logo> logo = club.logo();
        return new Identity(
                club.profile(),
                club.ratingRules(),
                club.currency(),
                logo,
                logo.map(own -> "logo/" + Secrets.hash(own.bytes()).substring(0, 16))
                        .orElse(USUAL_LOGO));
    }
}
