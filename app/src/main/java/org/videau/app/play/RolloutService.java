package org.videau.app.play;

import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.Situation;

/** Runs rollouts in the background. They take turns a game at a time, with each other and with whatever else needs the engine. */
@Service
public class RolloutService {
    private static final Logger LOG = LoggerFactory.getLogger(RolloutService.class);
    private static final int PLAYS = 4;
    private static final int MOST_AT_ONCE = 6;
    private static final int MOST_FOR_AN_ADDRESS = 3;
    private static final int GAMES_BETWEEN_NOTICES = 18;

    private final ExecutorService worker = new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final Throttle requests = new Throttle(60, Duration.ofHours(1));
    private final List<RolloutJob> running = new ArrayList<>();
    private final HintService hints;
    private final EngineTime engine;
    private final ChangeNotices notices;

    RolloutService(HintService hints, EngineTime engine, ChangeNotices notices) {
        this.hints = hints;
        this.engine = engine;
        this.notices = notices;
    }

    public RolloutJob start(Snapshot moment, String address) {
        requests.spend(address);
        Situation situation = Situation.of(hints.open(moment, address));
        return add(new RolloutJob(engine.think(() -> Rollout.of(moment, situation, PLAYS)), address));
    }

    private synchronized RolloutJob add(RolloutJob job) {
        running.removeIf(RolloutJob::isOver);
        if (running.size() >= MOST_AT_ONCE
                || running.stream()
                                .filter(other -> other.address().equals(job.address()))
                                .count()
                        >= MOST_FOR_AN_ADDRESS) {
            throw new ProblemException(ProblemException.Kind.TOO_MANY, "rollout.busy");
        }
        running.add(job);
        worker.execute(() -> step(job));
        return job;
    }

    private void step(RolloutJob job) {
        try {
            engine.think(() -> {
                if (!job.isOver()) {
                    job.playOneGame();
                }
                return job;
            });
        } catch (RuntimeException failure) {
            LOG.error("A rollout failed", failure);
            job.stop();
        }
        boolean over = job.isOver();
        if (over || job.result().games() % GAMES_BETWEEN_NOTICES == 0) {
            notices.publish(new RolloutProgressed());
        }
        if (!over) {
            worker.execute(() -> step(job));
        }
    }

    @PreDestroy
    void stop() {
        worker.shutdownNow();
    }
}
