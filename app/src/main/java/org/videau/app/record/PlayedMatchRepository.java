package org.videau.app.record;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.videau.app.db.Tables.BOARD_PLAYER;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.FESTIVAL;
import static org.videau.app.db.Tables.FESTIVAL_EVENT;
import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.MATCH_DAY;
import static org.videau.app.db.Tables.MEETING;
import static org.videau.app.db.Tables.TOURNAMENT;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.BoardPlayer;
import org.videau.app.db.tables.Entry;
import org.videau.app.db.tables.records.MatchDayRecord;
import org.videau.app.event.EntryKind;
import org.videau.app.event.EventId;
import org.videau.app.event.FixtureId;
import org.videau.rules.rating.MatchDay;
import org.videau.rules.tournament.Points;

/** The results of tournaments, as dated matches between two people. Doubles are not among them, and boards count for their teams' event. */
@Repository
class PlayedMatchRepository {

    private static final Entry A = ENTRY.as("a");
    private static final Entry B = ENTRY.as("b");

    private static final BoardPlayer BOARD_A = BOARD_PLAYER.as("board_a");
    private static final BoardPlayer BOARD_B = BOARD_PLAYER.as("board_b");
    private static final Field<Long> FIRST =
            DSL.coalesce(BOARD_A.PLAYER_ID, A.PLAYER_ID).as("first_player");
    private static final Field<Long> SECOND =
            DSL.coalesce(BOARD_B.PLAYER_ID, B.PLAYER_ID).as("second_player");

    private final DSLContext sql;
    private final Clock clock;

    PlayedMatchRepository(DSLContext sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    List<EventId> tournaments() {
        return sql.select(TOURNAMENT.ID).from(TOURNAMENT).orderBy(TOURNAMENT.ID).fetch(TOURNAMENT.ID);
    }

    /** Each of these tournaments has a list, empty or not. */
    Map<EventId, List<DatedMatch>> byTournament(Set<EventId> tournaments) {
        Map<DatedMatch.Source, DatedMatch.Source> sources = new HashMap<>();
        Map<EventId, List<DatedMatch>> found = sql
                .select(
                        FIXTURE.ID,
                        FIXTURE.PLAYED_AT,
                        FIXTURE.MATCH_LENGTH,
                        FIXTURE.A_SCORE,
                        FIXTURE.B_SCORE,
                        FIXTURE.WINNER_ENTRY,
                        FIXTURE.A_ENTRY,
                        TOURNAMENT.ID,
                        TOURNAMENT.NAME,
                        TOURNAMENT.HELD_ON,
                        TOURNAMENT.STANDALONE,
                        TOURNAMENT.RATED,
                        TOURNAMENT.LEAGUE,
                        FIRST,
                        SECOND,
                        MATCH_DAY.PLAYED_ON,
                        FESTIVAL.LAST_DAY)
                .from(FIXTURE)
                .join(TOURNAMENT)
                .on(TOURNAMENT.ID.eq(FIXTURE.TOURNAMENT_ID))
                .leftJoin(MEETING)
                .on(MEETING.ID.eq(FIXTURE.MEETING_ID))
                .leftJoin(BOARD_A)
                .on(BOARD_A.MEETING_ID.eq(FIXTURE.MEETING_ID), BOARD_A.NUMBER.eq(FIXTURE.A_ENTRY))
                .leftJoin(BOARD_B)
                .on(BOARD_B.MEETING_ID.eq(FIXTURE.MEETING_ID), BOARD_B.NUMBER.eq(FIXTURE.B_ENTRY))
                .leftJoin(A)
                .on(A.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), A.NUMBER.eq(FIXTURE.A_ENTRY))
                .leftJoin(B)
                .on(B.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), B.NUMBER.eq(FIXTURE.B_ENTRY))
                .leftJoin(MATCH_DAY)
                .on(MATCH_DAY.FIXTURE_ID.eq(FIXTURE.ID), MATCH_DAY.ENTERED_AT.eq(FIXTURE.PLAYED_AT))
                .leftJoin(FESTIVAL_EVENT)
                .on(FESTIVAL_EVENT.TOURNAMENT_ID.eq(TOURNAMENT.ID))
                .leftJoin(FESTIVAL)
                .on(FESTIVAL.ID.eq(FESTIVAL_EVENT.FESTIVAL_ID))
                .where(
                        FIXTURE.RESULT_KIND.eq("PLAYED"),
                        TOURNAMENT.ENTRY_KIND.eq(EntryKind.SINGLE.name()).or(MEETING.STANDS.isTrue()),
                        FIXTURE.TOURNAMENT_ID.in(tournaments))
                .fetch(row -> match(row, sources.computeIfAbsent(source(row), first -> first)))
                .stream()
                .collect(groupingBy(match -> match.source().tournament().orElseThrow()));
        return tournaments.stream().collect(toMap(id -> id, id -> found.getOrDefault(id, List.of())));
    }

    void setDay(DatedMatch match, LocalDate day) {
        FixtureId id = new FixtureId(match.id());
        sql.deleteFrom(MATCH_DAY).where(MATCH_DAY.FIXTURE_ID.eq(id)).execute();
        sql.executeInsert(new MatchDayRecord(id, match.enteredAt().atOffset(ZoneOffset.UTC), day));
    }

    private static DatedMatch.Source source(Record row) {
        return new DatedMatch.Source(
                Optional.of(row.get(TOURNAMENT.ID)),
                row.get(TOURNAMENT.NAME),
                row.get(TOURNAMENT.HELD_ON),
                row.get(TOURNAMENT.STANDALONE),
                row.get(TOURNAMENT.RATED));
    }

    private DatedMatch match(Record row, DatedMatch.Source source) {
        Instant entered = row.get(FIXTURE.PLAYED_AT).toInstant();
        LocalDate enteredOn = LocalDate.ofInstant(entered, clock.getZone());
        LocalDate usual =
                MatchDay.usual(enteredOn, source.date(), row.get(FESTIVAL.LAST_DAY), row.get(TOURNAMENT.LEAGUE));
        boolean firstWon = row.get(FIXTURE.WINNER_ENTRY).equals(row.get(FIXTURE.A_ENTRY));
        Points score = row.get(FIXTURE.A_SCORE) == null
                ? null
                : new Points(row.get(FIXTURE.A_SCORE), row.get(FIXTURE.B_SCORE));
        return new DatedMatch(
                row.get(FIXTURE.ID).value(),
                Objects.requireNonNullElse(row.get(MATCH_DAY.PLAYED_ON), usual),
                entered,
                source,
                row.get(firstWon ? FIRST : SECOND),
                row.get(firstWon ? SECOND : FIRST),
                row.get(FIXTURE.MATCH_LENGTH),
                score == null || firstWon ? score : score.swapped());
    }
}
