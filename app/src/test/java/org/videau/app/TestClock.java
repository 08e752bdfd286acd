package org.videau.app;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.springframework.context.annotation.Primary;

/** The real time, until a test sets another, from which it runs on. */
@Primary
public final class TestClock extends Clock {
    private volatile Duration ahead = Duration.ZERO;

    public void set(LocalDateTime time) {
        ahead = Duration.between(Instant.now(), time.atZone(getZone()));
    }

    void reset() {
        ahead = Duration.ZERO;
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(ahead);
    }

    @Override
    public ZoneId getZone() {
        return ZoneId.systemDefault();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.offset(Clock.system(zone), ahead);
    }
}
