package org.videau.app.play;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** When each running clock was last read. It is only in memory, so time when the server was down is charged to nobody. */
@Component
class GameClocks {
    private final Map<String, Instant> since = new ConcurrentHashMap<>();
    private final Clock clock;

    GameClocks(Clock clock) {
        this.clock = clock;
    }

    /** The time not charged yet. The first look at a running game starts its clock. The computer's never runs. */
    long uncharged(LiveGame game) {
        if (!game.isRunning()
                || game.awaitsTheComputer()
                || game.match().options().clock() == null
                || game.awaited().isEmpty()) {
            since.remove(game.id());
            return 0;
        }
        return Duration.between(since.computeIfAbsent(game.id(), id -> clock.instant()), clock.instant())
                .toMillis();
    }

    void restart(LiveGame game) {
        if (game.match().options().clock() != null) {
            since.put(game.id(), clock.instant());
        }
    }

    void stop(String id) {
        since.remove(id);
    }

    Set<String> running() {
        return Set.copyOf(since.keySet());
    }
}
