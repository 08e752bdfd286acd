package org.videau.app.play;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/**
 * The time that each running clock has still to be charged. It is only in memory, and every clock is read each second, so a
 * restart or a long gap between two readings, as when a laptop sleeps, is charged to nobody.
 */
@Component
class GameClocks {
    private static final Duration LONGEST_GAP = Duration.ofSeconds(5);

    private final Map<String, Reading> readings = new ConcurrentHashMap<>();
    private final Clock clock;

    private record Reading(Instant at, Duration uncharged) {

        Reading movedOnTo(Instant now) {
            Duration gap = Duration.between(at, now);
            return new Reading(
                    now, gap.isNegative() || gap.compareTo(LONGEST_GAP) > 0 ? uncharged : uncharged.plus(gap));
        }
    }

    GameClocks(Clock clock) {
        this.clock = clock;
    }

    /** The time not charged yet. The first look at a running game starts its clock. The computer's never runs. */
    long uncharged(LiveGame game) {
        if (!game.isRunning()
                || game.awaitsTheComputer()
                || game.match().options().clock() == null
                || game.awaited().isEmpty()) {
            readings.remove(game.id());
            return 0;
        }
        return readings.merge(
                        game.id(),
                        new Reading(clock.instant(), Duration.ZERO),
                        (last, first) -> last.movedOnTo(clock.instant()))
                .uncharged()
                .toMillis();
    }

    void restart(LiveGame game) {
        if (game.match().options().clock() != null) {
            readings.put(game.id(), new Reading(clock.instant(), Duration.ZERO));
        }
    }

    void stop(String id) {
        readings.remove(id);
    }

    Set<String> running() {
        return Set.copyOf(readings.keySet());
    }
}
