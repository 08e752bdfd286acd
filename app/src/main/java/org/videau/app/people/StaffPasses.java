package org.videau.app.people;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.Change;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.text.TextLimits;

/** Signs a phone in by a code that works once, so that no password crosses the room's network. */
@Service
public class StaffPasses {
    public static final int MINUTES = 5;

    private final AccessControl access;
    private final ChangeNotices notices;
    private final Clock clock;

    /** By the hash of their code. */
    private final Map<String, Pass> waiting = new ConcurrentHashMap<>();

    private final List<Actor> used = new CopyOnWriteArrayList<>();

    private record Pass(Actor holder, Instant until) {}

    public record PassesChanged() implements Change {}

    StaffPasses(AccessControl access, ChangeNotices notices, Clock clock) {
        this.access = access;
        this.notices = notices;
        this.clock = clock;
    }

    /** Returns the code. */
    public String issue(Actor organiser, String name, Role role) {
        access.require(organiser, Right.ORGANISE);
        String code = Secrets.token();
        Actor holder = AccessControl.pass(organiser, TextLimits.required(name, "field.name"), role);
        waiting.values().removeIf(this::hasLapsed);
        waiting.put(Secrets.hash(code), new Pass(holder, clock.instant().plus(Duration.ofMinutes(MINUTES))));
        return code;
    }

    public Optional<Actor> use(String code) {
        Optional<Actor> holder = Optional.ofNullable(waiting.remove(Secrets.hash(code)))
                .filter(pass -> !hasLapsed(pass))
                .map(Pass::holder);
        holder.ifPresent(signedIn -> {
            used.add(signedIn);
            notices.publish(new PassesChanged());
        });
        return holder;
    }

    public List<Actor> signedIn(Actor organiser) {
        access.require(organiser, Right.ORGANISE);
        return used.stream().filter(holder -> !access.isRevoked(holder)).toList();
    }

    /** With the codes that have not been used. */
    public void signAllOut(Actor organiser) {
        access.require(organiser, Right.ORGANISE);
        waiting.values().forEach(pass -> access.end(pass.holder()));
        used.forEach(access::end);
        used.clear();
        notices.publish(new PassesChanged());
    }

    private boolean hasLapsed(Pass pass) {
        return clock.instant().isAfter(pass.until()) || access.isRevoked(pass.holder());
    }
}
