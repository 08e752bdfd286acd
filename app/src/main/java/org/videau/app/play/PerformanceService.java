package org.videau.app.play;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Topic;
import org.videau.app.record.DatedMatch;
import org.videau.app.record.MatchListService;

/** The error rates that a viewer may see. Doubles are nobody's own, and are left out. */
@Service
public class PerformanceService {

    public static final Topic ANY_RATE = Topic.of(PerformancesChanged.class).or(Topic.of(RatePrivacyChanged.class));

    /** Fewer say more of the dice than of the player. */
    public static final int FEWEST_DECISIONS = 20;

    private final ReadCache<EventId, List<PerformanceRepository.Row>> byEvent;
    private final PerformanceRepository performances;
    private final MatchListService matches;
    private final RatePrivacyService privacy;

    PerformanceService(
            PerformanceRepository performances,
            MatchListService matches,
            RatePrivacyService privacy,
            ReadCaches caches) {
        this.performances = performances;
        this.matches = matches;
        this.privacy = privacy;

        this.byEvent = caches.byEvent(200);
    }

    /** Oldest first. */
    public List<AnalysedSide> of(Viewer viewer, long player) {
        return privacy.maySee(viewer, player)
                ? dated(performances.ofPlayer(player))
                        .sorted(comparing(AnalysedSide::match, DatedMatch.IN_ORDER_PLAYED))
                        .toList()
                : List.of();
    }

    /** The lowest rate first. */
    public List<AnalysedSide> bestOf(Viewer viewer, EventId event) {
        return dated(byEvent.get(event, performances::ofEvent))
                .filter(side -> side.decisions() >= FEWEST_DECISIONS && privacy.maySee(viewer, side.player()))
                .sorted(comparingDouble(AnalysedSide::errorRate))
                .toList();
    }

    private Stream<AnalysedSide> dated(List<PerformanceRepository.Row> rows) {
        return rows.stream()
                .flatMap(row -> matches.of(row.event()).stream()
                        .filter(match -> match.id() == row.match().value()
                                && (match.winner() == row.player() || match.loser() == row.player()))
                        .map(match -> new AnalysedSide(match, row.player(), row.source(), row.played())));
    }
}
