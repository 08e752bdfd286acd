package org.videau.simulator.bulk;

import java.util.concurrent.atomic.AtomicLong;

/** Lets another thread watch a run, and stop it early with what has been counted so far. */
public final class Progress {
    private final AtomicLong done = new AtomicLong();
    private volatile boolean cancelled;

    public long done() {
        return done.get();
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void advance(long items) {
        done.addAndGet(items);
    }
}
