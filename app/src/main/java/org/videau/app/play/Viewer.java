package org.videau.app.play;

import java.util.Optional;
import org.videau.app.people.LinkHolder;
import org.videau.app.platform.security.Actor;

/** Whoever looks at an error rate: signed in, known by a personal link, or neither. */
public record Viewer(Actor actor, Optional<LinkHolder> holder) {

    /** Whom their link stands for beyond one event. */
    public Optional<Long> player() {
        return holder.filter(LinkHolder::isForEveryEvent).map(LinkHolder::player);
    }

    boolean is(long player) {
        return player().equals(Optional.of(player));
    }
}
