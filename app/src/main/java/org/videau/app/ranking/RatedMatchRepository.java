package org.videau.app.ranking;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.TOURNAMENT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.Entry;
import org.videau.app.store.Store;
import org.videau.rules.tournament.Points;

/** Reads every rated match. Each tournament's are kept until its version changes, so a new result costs one small query. */
@Repository
class RatedMatchRepository {
    private static final int LARGEST_IN_LIST = 50;

    private final DSLContext sql;
    private final Map<Long, Known> known = new HashMap<>();

    private record Known(int version, List<RatedMatch> matches) {}

    RatedMatchRepository(DSLContext sql, Store store) {
        this.sql = sql;
        store.alsoEmpty(this::forget);
    }

    private synchronized void forget() {
        known.clear();
    }

    synchronized List<RatedMatch> inOrderPlayed() {
        Map<Long, Integer> versions = sql.select(TOURNAMENT.ID, TOURNAMENT.VERSION)
                .from(TOURNAMENT)
                .orderBy(TOURNAMENT.ID)
                .fetchMap(TOURNAMENT.ID, TOURNAMENT.VERSION);
        known.entrySet()
                .removeIf(entry -> !Objects.equals(
                        versions.get(entry.getKey()), entry.getValue().version()));
        List<Long> stale =
                versions.keySet().stream().filter(id -> !known.containsKey(id)).toList();
        if (!stale.isEmpty()) {
            Map<Long, List<RatedMatch>> loaded = load(stale).stream().collect(groupingBy(RatedMatch::tournament));
            stale.forEach(id ->
                    known.put(id, new Known(requireNonNull(versions.get(id)), loaded.getOrDefault(id, List.of()))));
        }
        return versions.keySet().stream()
                .flatMap(id -> requireNonNull(known.get(id)).matches().stream())
                .sorted(comparing(RatedMatch::playedAt).thenComparingLong(RatedMatch::id))
                .toList();
    }

    private List<RatedMatch> load(List<Long> tournaments) {
        Entry a = ENTRY.as("a");
        Entry b = ENTRY.as("b");
        return sql.select(
                        FIXTURE.ID,
                        FIXTURE.PLAYED_AT,
                        FIXTURE.TOURNAMENT_ID,
                        TOURNAMENT.NAME,
                        a.PLAYER_ID,
                        b.PLAYER_ID,
                        FIXTURE.MATCH_LENGTH,
                        FIXTURE.A_SCORE,
                        FIXTURE.B_SCORE,
                        DSL.field(FIXTURE.WINNER_ENTRY.eq(FIXTURE.A_ENTRY)))
                .from(FIXTURE)
                .join(TOURNAMENT)
                .on(TOURNAMENT.ID.eq(FIXTURE.TOURNAMENT_ID))
                .join(a)
                .on(a.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), a.NUMBER.eq(FIXTURE.A_ENTRY))
                .join(b)
                .on(b.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), b.NUMBER.eq(FIXTURE.B_ENTRY))
                .where(
                        FIXTURE.RESULT_KIND.eq("PLAYED"),
                        tournaments.size() > LARGEST_IN_LIST
                                ? DSL.noCondition()
                                : FIXTURE.TOURNAMENT_ID.in(tournaments))
                .fetch(Records.mapping((id, at, tournament, name, first, second, length, scoreA, scoreB, firstWon) -> {
                    Points score =
                            scoreA == null ? null : new Points(Math.max(scoreA, scoreB), Math.min(scoreA, scoreB));
                    return new RatedMatch(
                            id,
                            at.toInstant(),
                            tournament,
                            name,
                            firstWon ? first : second,
                            firstWon ? second : first,
                            length,
                            score);
                }));
    }
}
