package org.videau.app.club;

import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.security.Secrets;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.store.Writes;

/** The club's name, text and logo, which every page shows. */
@Service
public class ClubService {
    private static final String USUAL_LOGO = "images/videau.svg";

    private final Writes writes;
    private final ClubRepository club;
    private final Supplier<Identity> identity;

    private record Identity(ClubProfile profile, Optional<Logo> logo, String logoAddress) {}

    ClubService(Writes writes, ClubRepository club, ReadCaches caches) {
        this.writes = writes;
        this.club = club;
        this.identity = caches.single(Topic.of(ClubChanged.class), this::load);
    }

    public ClubProfile profile() {
        return identity.get().profile();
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

    public void setLogo(Actor actor, byte[] file) {
        change(actor, () -> club.save(Optional.of(Logo.read(file))));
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
                logo,
                logo.map(own -> "logo/" + Secrets.hash(own.bytes()).substring(0, 16))
                        .orElse(USUAL_LOGO));
    }
}
