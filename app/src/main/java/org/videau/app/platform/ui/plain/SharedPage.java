package org.videau.app.platform.ui.plain;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The page at one address. It is drawn once for a change, however many watch it, and not at all while nobody asks. */
final class SharedPage {
    private final Set<Spectator> spectators = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private final AtomicBoolean updateDue = new AtomicBoolean();
    private final Function<Optional<Snapshot>, Snapshot> drawAfter;
    private final LongSupplier noticeCount;
    private final Executor lane;

    private long drawnAt;
    private volatile @Nullable Snapshot latest;
    private volatile @Nullable Snapshot lastSent;

    SharedPage(Function<Optional<Snapshot>, Snapshot> drawAfter, LongSupplier noticeCount, Executor lane) {
        this.noticeCount = noticeCount;
        this.drawAfter = drawAfter;
        this.lane = lane;
    }

    /** With every change so far, even one that the page does not follow. */
    Snapshot forANewReader() {
        Snapshot now = asOf(noticeCount.getAsLong());
        updateSpectators();
        return now;
    }

    Snapshot current() {
        return asOf(0);
    }

    /** Of a room full of readers, one draws. */
    private synchronized Snapshot asOf(long notices) {
        Snapshot before = latest;
        if (stale.getAndSet(false) || before == null || drawnAt < notices) {
            drawnAt = noticeCount.getAsLong();
            Snapshot next = drawAfter.apply(Optional.ofNullable(before));
            latest = before != null && before.id.equals(next.id) ? before : next;
        }
        return latest();
    }

    /** Without waiting for a drawing that is under way. */
    Snapshot latest() {
        return requireNonNull(latest);
    }

    void changed() {
        stale.set(true);
        updateSpectators();
    }

    private void updateSpectators() {
        if (!spectators.isEmpty() && updateDue.compareAndSet(false, true)) {
            lane.execute(() -> {
                updateDue.set(false);
                Snapshot next = current();
                if (!next.equals(lastSent)) {
                    lastSent = next;
                    spectators.forEach(Spectator::update);
                }
            });
        }
    }

    void add(Spectator spectator) {
        spectators.add(spectator);
        // A change may have come since it was drawn, while nobody was watching.
        updateSpectators();
    }

    void remove(Spectator spectator) {
        spectators.remove(spectator);
    }

    /** A page that could not be drawn is tried again. */
    void tick() {
        Snapshot shown = latest;
        if (shown != null && shown.status.is5xxServerError()) {
            changed();
        }
        spectators.forEach(Spectator::update);
    }

    int spectators() {
        return spectators.size();
    }

    void close() {
        spectators.forEach(Spectator::close);
    }
}
