package org.videau.app;

import static org.videau.app.Patience.await;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Primary;
import org.videau.app.people.ClubClock;
import org.videau.app.people.ClubService;

/** It is {@link #NOW} until a test says otherwise. Each reading adds a microsecond, so that what comes later is dated later. */
@Primary
public final class TestClock extends ClubClock {
    public static final LocalDate TODAY = LocalDate.of(2026, 12, 15);
    public static final LocalDateTime NOW = TODAY.atTime(14, 0);

    private static final Instant START = NOW.atZone(ZoneId.systemDefault()).toInstant();

    private final AtomicReference<Instant> now = new AtomicReference<>(START);

    TestClock(ObjectProvider<ClubService> club) {
        super(club);
    }

    public void set(LocalDateTime time) {
        now.set(time.atZone(getZone()).toInstant());
    }

    public void advance(Duration time) {
        now.updateAndGet(before -> before.plus(time));
    }

    /** With Videau running all the while, so that what it does regularly is done each hour. */
    public void runFor(Duration time, Runnable regularly) {
        regularly.run();
        for (long hour = 0; hour < time.toHours(); hour++) {
            advance(Duration.ofHours(1));
            regularly.run();
        }
    }

    /** Lets time pass in steps too small to be taken for a laptop's sleep, until a scheduled task has done its work. */
    public void runUntil(BooleanSupplier done) {
        await().until(() -> {
            advance(Duration.ofMillis(200));
            return done.getAsBoolean();
        });
    }

    public void reset() {
        now.set(START);
    }

    @Override
    public Instant instant() {
        return now.updateAndGet(before -> before.plusNanos(1000));
    }
}
