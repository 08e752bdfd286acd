package org.videau.app.play;

import org.videau.app.platform.security.Secrets;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;

/** A rollout that runs, or is over. */
public final class RolloutJob {
    private final Rollout rollout;
    private final String address;
    private final long seed = Secrets.seed();
    private volatile RolloutResult result = RolloutResult.NONE;
    private volatile boolean stopped;

    RolloutJob(Rollout rollout, String address) {
        this.rollout = rollout;
        this.address = address;
    }

    public Rollout rollout() {
        return rollout;
    }

    public RolloutResult result() {
        return result;
    }

    public boolean isOver() {
        return stopped || result.games() >= Rollout.USUAL_GAMES;
    }

    public void stop() {
        stopped = true;
    }

    String address() {
        return address;
    }

    /** From one thread at a time. */
    void playOneGame() {
        result = result.plus(rollout.play(new Run(seed, result.games(), 1, 1, new Progress())));
    }
}
