package org.videau.app.ranking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.TOURNAMENT;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.Entry;
import org.videau.rules.tournament.Points;

@Repository
class RatedMatchRepository {
    private static final int LARGEST_IN_LIST = 50;

    private final DSLContext sql;

    RatedMatchRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<Long> tournaments() {
        return sql.select(TOURNAMENT.ID).from(TOURNAMENT).orderBy(TOURNAMENT.ID).fetch(TOURNAMENT.ID);
    }

    /** Each of these tournaments has a list, empty or not. */
    Map<Long, List<RatedMatch>> byTournament(Set<Long> tournaments) {
        Map<Long, List<RatedMatch>> found = load(tournaments).stream().collect(groupingBy(RatedMatch::tournament));
        return tournaments.stream().collect(toMap(id -> id, id -> found.getOrDefault(id, List.of())));
    }

    private List<RatedMatch> load(Set<Long> tournaments) {
        Entry a = ENTRY.as("a");
        Entry b = ENTRY.as("b");
        return sql.select(
                        FIXTURE.ID,
                        FIXTURE.PLAYED_AT,
                        FIXTURE.TOURNAMENT_ID,
                        TOURNAMENT.NAME,
                        TOURNAMENT.HELD_ON,
                        TOURNAMENT.STANDALONE,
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
                .fetch(Records.mapping(
                        (id,
                                at,
                                tournament,
                                name,
                                date,
                                standalone,
                                first,
                                second,
                                length,
                                scoreA,
                                scoreB,
                                firstWon) -> {
                            Points score = scoreA == null
                                    ? null
                                    : new Points(Math.max(scoreA, scoreB), Math.min(scoreA, scoreB));
                            return new RatedMatch(
                                    id,
                                    at.toInstant(),
                                    tournament,
                                    name,
                                    date,
                                    standalone,
                                    firstWon ? first : second,
                                    firstWon ? second : first,
                                    length,
                                    score);
                        }));
    }
}
