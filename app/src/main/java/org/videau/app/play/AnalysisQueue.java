package org.videau.app.play;

import static java.util.Comparator.comparingInt;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.text.ProblemException;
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
    public static final int MOST_STEPS = 3000;

    private static final Logger LOG = LoggerFactory.getLogger(AnalysisQueue.class);
    private static final int STEPS_REMEMBERED = 30_000;
    private static final int STEPS_BETWEEN_NOTICES = 40;

    /** Raise it with any change to how a match is judged, other than new weights. */
    private static final int METHOD = 3;

    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Map<String, Place> waiting = new LinkedHashMap<>();

    /** The lane that has gone longest without a turn comes first. */
    private final List<Asker.Lane> turns = new ArrayList<>(List.of(Asker.Lane.values()));

    private final Cache<String, AnalysisJob> remembered = Caffeine.newBuilder()
            .maximumWeight(STEPS_REMEMBERED)
            .<String, AnalysisJob>weigher((moves, job) -> job.steps())
            .build();
    private final Throttle requests = new Throttle(120, Duration.ofHours(1));
    private final EngineTime engine;
    private final ChangeNotices notices;

    AnalysisQueue(EngineTime engine, ChangeNotices notices) {
        this.engine = engine;
        this.notices = notices;
    }

    private record Place(String moves, Replay replay, Asker asker, AnalysisJob job) {}

    /** Figures made by another version are worked out again. */
    public static String engineVersion() {
        return METHOD + "." + Weights.shipped().games();
    }

    /** Asking again for the same moves gives the same job, and takes no place. */
    public synchronized AnalysisJob request(Replay replay, Asker asker) {
        Transcript transcript = replay.transcript();
        // A digest, since a file may be large and have few steps. Names are no part of an analysis.
        String moves = Secrets.hash(List.of(transcript.length(), transcript.tags(), transcript.games())
                .toString());
        return Optional.ofNullable(waiting.get(moves))
                .map(Place::job)
                .or(() -> Optional.ofNullable(remembered.getIfPresent(moves)))
                .orElseGet(() -> add(moves, replay, asker));
    }

    private AnalysisJob add(String moves, Replay replay, Asker asker) {
        if (replay.frames().size() > MOST_STEPS) {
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
        waiting.put(moves, new Place(moves, replay, asker, job));
        worker.execute(() -> run(next()));
        return job;
    }

    private synchronized Place next() {
        Place next = Collections.min(
                waiting.values(),
                comparingInt(place -> turns.indexOf(place.asker().lane())));
        turns.remove(next.asker().lane());
        turns.add(next.asker().lane());
        return next;
    }

    private void run(Place place) {
        AnalysisJob job = place.job();
        Analysis whole = null;
        try {
            Analysis made = engine.think(() -> Analysis.of(place.replay(), job.progress(), () -> afterAStep(job)));
            whole = job.progress().isCancelled() ? null : made;
        } catch (RuntimeException failure) {
            LOG.error("An analysis failed", failure);
        } finally {
            synchronized (this) {
                waiting.remove(place.moves());
                remembered.put(place.moves(), job);
            }
            job.end(whole);
            notices.publish(new AnalysisProgressed(true));
        }
    }

    private void afterAStep(AnalysisJob job) {
        if (job.progress().done() % STEPS_BETWEEN_NOTICES == 1) {
            notices.publish(new AnalysisProgressed(false));
        }
        engine.giveWay();
    }

    @PreDestroy
    synchronized void stop() {
        worker.shutdownNow();
        waiting.values().forEach(place -> place.job().progress().cancel());
    }
}
