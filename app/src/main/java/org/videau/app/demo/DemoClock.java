package org.videau.app.demo;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;

/** A clock that can be set back while the demo's history is played. */
@Component
@Primary
@ConditionalOnProperty("videau.demo")
class DemoClock extends Clock {
    private final Clock real = Clock.system(ZoneId.systemDefault());
    private volatile Duration back = Duration.ZERO;

    void setBack(Duration duration) {
        back = duration;
    }

    @Override
    public Instant instant() {
        return real.instant().minus(back);
    }

    @Override
    public ZoneId getZone() {
        return real.getZone();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.offset(real.withZone(zone), back.negated());
    }
}
