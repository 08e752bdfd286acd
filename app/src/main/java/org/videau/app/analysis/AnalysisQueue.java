package org.videau.app.analysis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Throttle;
import org.videau.app.store.ChangeNotices;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.eval.Weights;

/** Analyses matches in the background, one at a time, and remembers the latest. */
@Service
public class AnalysisQueue {

    static final int PLACES_IN_A_LANE = 10;
    static final int PLACES_FOR_A_BROWSER = 2;

    /** Some sixty games. */
    static final int MOST_STEPS = 3000;

    private static final Logger LOG = LoggerFactory.getLogger(AnalysisQueue.class);
    private static final int STEPS_REMEMBERED = 30_000;
    private static final int STEPS_BETWEEN_NOTICES = 40;

    /** Raise it with any change to how a match is judged, other than new weights. */
    private static final int METHOD = 1;

    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Map<Moves, Place> waiting = new HashMap<>();
    private final Cache<Moves, AnalysisJob> remembered = Caffeine.newBuilder()
            .maximumWeight(STEPS_REMEMBERED)
            .<Moves, AnalysisJob>weigher((moves, job) -> job.steps())
            .build();
    private final Throttle requests = new Throttle(120, Duration.ofHours(1));
    private final EngineTime engine;
    private final ChangeNotices notices;

    AnalysisQueue(EngineTime engine, ChangeNotices notices) {
        this.engine = engine;
        this.notices = notices;
    }

    /** All that an analysis depends on. Names are no part of it. */
    private record Moves(int length, Map<String, String> tags, List<Transcript.GameRecord> games) {}

    private record Place(Asker asker, AnalysisJob job) {}

    /** Figures made by another version are worked out again. */
    public static String engineVersion() {
        return METHOD + "." + Weights.shipped().games();
    }

    public static boolean takes(Replay replay) {
        return !replay.frames().isEmpty() && replay.frames().size() <= MOST_STEPS;
    }

    /** Asking again for the same moves gives the same job, and takes no place. */
    public synchronized AnalysisJob request(Replay replay, Asker asker) {
        Transcript transcript = replay.transcript();
        Moves moves = new Moves(transcript.length(), transcript.tags(), transcript.games());
        return Optional.ofNullable(waiting.get(moves))
                .map(Place::job)
                .or(() -> Optional.ofNullable(remembered.getIfPresent(moves)))
                .orElseGet(() -> add(moves, replay, asker));
    }

    private AnalysisJob add(Moves moves, Replay replay, Asker asker) {
        if (!takes(replay)) {
            throw ProblemException.invalid("analysis.tooLong", MOST_STEPS);
        }
        List<Asker> lane = waiting.values().stream()
                .map(Place::asker)
                .filter(other -> other.lane() == asker.lane())
                .toList();
        if (lane.size() >= PLACES_IN_A_LANE || Collections.frequency(lane, asker) >= PLACES_FOR_A_BROWSER) {
            throw new ProblemException(ProblemException.Kind.TOO_MANY, "analysis.busy");
        }
        if (asker.lane() == Asker.Lane.VISITORS) {
            requests.spend(asker.address());
        }
        AnalysisJob job = new AnalysisJob(replay.frames().size());
        waiting.put(moves, new Place(asker, job));
        worker.execute(() -> run(moves, replay, job));
        return job;
    }

    private void run(Moves moves, Replay replay, AnalysisJob job) {
        Analysis whole = null;
        try {
            Analysis made = engine.think(() -> Analysis.of(replay, job.progress(), () -> afterAStep(job)));
            whole = job.progress().isCancelled() ? null : made;
        } catch (RuntimeException failure) {
            LOG.error("An analysis failed", failure);
        } finally {
            synchronized (this) {
                waiting.remove(moves);
                remembered.put(moves, job);
            }
            job.end(whole);
            notices.publish(new AnalysisProgressed());
        }
    }

    private void afterAStep(AnalysisJob job) {
        if (job.progress().done() % STEPS_BETWEEN_NOTICES == 1) {
            notices.publish(new AnalysisProgressed());
        }
        engine.giveWay();
    }

    @PreDestroy
    synchronized void stop() {
        worker.shutdownNow();
        waiting.values().forEach(place -> place.job().progress().cancel());
    }
}
