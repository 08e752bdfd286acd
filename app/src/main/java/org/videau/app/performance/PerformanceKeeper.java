package org.videau.app.performance;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.videau.app.analysis.AnalysisJob;
import org.videau.app.analysis.AnalysisQueue;
import org.videau.app.analysis.Asker;
import org.videau.app.play.MatchRecord;
import org.videau.app.play.MatchRecords;
import org.videau.app.play.TranscriptAttached;
import org.videau.app.problem.ProblemException;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.RowsRewritten;
import org.videau.app.store.Writes;
import org.videau.app.tournament.FixturesDropped;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentChanged;
import org.videau.app.tournament.TournamentDeleted;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.transcript.Replay;

/**
 * Has every recorded match of the club analysed, one at a time. What is left to do follows from the data, so nothing is lost with a
 * restart, and a new engine goes through them all again.
 */
@Component
public class PerformanceKeeper {

    private final Set<Long> changed = ConcurrentHashMap.newKeySet();

    /** The sources that are too long, or that the engine failed on. */
    private final Set<String> givenUp = ConcurrentHashMap.newKeySet();

    private volatile boolean mustLookEverywhere = true;
    private volatile @Nullable Pending pending;

    private final Writes writes;
    private final ReadCaches caches;
    private final PerformanceRepository performances;
    private final TournamentService tournaments;
    private final MatchRecords records;
    private final AnalysisQueue queue;

    PerformanceKeeper(
            Writes writes,
            ReadCaches caches,
            PerformanceRepository performances,
            TournamentService tournaments,
            MatchRecords records,
            AnalysisQueue queue) {
        this.writes = writes;
        this.caches = caches;
        this.performances = performances;
        this.tournaments = tournaments;
        this.records = records;
        this.queue = queue;
    }

    private record Pending(StoredTournament event, MatchRecord record, AnalysisJob job) {}

    /** Takes one step, and never waits for the engine. Returns whether there may be more to do. */
    @Scheduled(initialDelay = 10_000, fixedDelay = 500)
    public synchronized boolean keepUp() {
        try {
            Pending current = pending;
            if (current != null && current.job().isOver()) {
                store(current);
            }
            if (pending == null && (mustLookEverywhere || !changed.isEmpty())) {
                startTheNext();
            }
        } catch (ProblemException | DataAccessException databaseIsDown) {
            pending = null;
            mustLookEverywhere = true;
        }
        return pending != null || mustLookEverywhere;
    }

    private void startTheNext() {
        Set<Long> recorded = caches.betweenWrites(performances::tournamentsWithRecords);
        if (mustLookEverywhere) {
            mustLookEverywhere = false;
            changed.addAll(recorded);
        }
        // The latest first, so that tonight's matches do not wait for ten years of others.
        for (long id : changed.stream().sorted(Comparator.reverseOrder()).toList()) {
            changed.remove(id);
            if (recorded.contains(id) && startOneIn(tournaments.get(id))) {
                changed.add(id);
                return;
            }
        }
    }

    private boolean startOneIn(StoredTournament event) {
        List<MatchRecord> standing = records.of(event);
        Map<Long, PerformanceRepository.Made> made = performances.madeIn(event.id());
        made.forEach((match, earlier) -> {
            if (standing.stream().noneMatch(record -> record.source().equals(earlier.source()))) {
                writes.runWithoutActor(() -> forget(event, match));
            }
        });
        for (MatchRecord record : standing) {
            if (!givenUp.contains(record.source())
                    && !new PerformanceRepository.Made(record.source(), AnalysisQueue.engineVersion())
                            .equals(made.get(record.match()))) {
                Replay replay = record.replay().get();
                if (AnalysisQueue.takes(replay)) {
                    pending = new Pending(event, record, queue.request(replay, Asker.THE_CLUB));
                    return true;
                }
                givenUp.add(record.source());
            }
        }
        return false;
    }

    private void store(Pending done) {
        done.job()
                .analysis()
                .ifPresentOrElse(
                        analysis -> writes.runWithoutActor(() -> {
                            // Unless its record has been replaced meanwhile.
                            if (done.equals(pending)) {
                                performances.put(done.record(), AnalysisQueue.engineVersion(), analysis);
                                writes.announce(
                                        new PerformancesChanged(done.event().eventId()));
                            }
                        }),
                        () -> givenUp.add(done.record().source()));
        pending = null;
    }

    private void forget(StoredTournament event, long match) {
        performances.delete(match);
        writes.announce(new PerformancesChanged(event.eventId()));
    }

    @EventListener
    void follow(TournamentChanged change) {
        changed.add(change.tournament());
    }

    @EventListener
    void follow(TranscriptAttached attached) {
        pending = null;
        givenUp.remove("match/" + attached.match());
        forget(tournaments.get(attached.tournament()), attached.match());
        changed.add(attached.tournament());
    }

    /** The match under way may be gone, and storing it would fail. */
    @EventListener({RowsRewritten.class, FixturesDropped.class, TournamentDeleted.class})
    void startAgain() {
        pending = null;
        mustLookEverywhere = true;
    }
}
