package org.videau.app.play;

import static org.videau.app.db.Tables.BOARD_PLAYER;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.GAME;
import static org.videau.app.db.Tables.PERFORMANCE;
import static org.videau.app.db.Tables.TRANSCRIPT;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.PerformanceRecord;
import org.videau.app.event.EventId;
import org.videau.app.event.FixtureId;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.analysis.Performance;

@Repository
class PerformanceRepository {

    record Row(
            EventId event,
            FixtureId match,
            long player,
            String source,
            int decisions,
            double errorRate,
            int cubeDecisions,
            double cubeLoss) {
        Performance played() {
            return Performance.of(decisions, errorRate, cubeDecisions, cubeLoss);
        }
    }

    record Made(String source, String upload, String engine) {}

    private static final Field<Long> PLAYER_ID = DSL.coalesce(BOARD_PLAYER.PLAYER_ID, ENTRY.PLAYER_ID);

    private final DSLContext sql;

    PerformanceRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<Row> ofPlayer(long player) {
        return rows(PLAYER_ID.eq(player));
    }

    List<Row> ofEvent(EventId event) {
        return rows(FIXTURE.TOURNAMENT_ID.eq(event));
    }

    /** By match. */
    Map<FixtureId, Made> madeIn(EventId tournament) {
        return sql.selectDistinct(PERFORMANCE.FIXTURE_ID, PERFORMANCE.SOURCE, PERFORMANCE.UPLOAD, PERFORMANCE.ENGINE)
                .from(PERFORMANCE)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(PERFORMANCE.FIXTURE_ID))
                .where(FIXTURE.TOURNAMENT_ID.eq(tournament))
                .fetchMap(PERFORMANCE.FIXTURE_ID, row -> new Made(row.value2(), row.value3(), row.value4()));
    }

    /** Those with a game on screen or a transcript. */
    Set<EventId> tournamentsWithRecords() {
        return sql.select(FIXTURE.TOURNAMENT_ID)
                .from(GAME)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(GAME.FIXTURE_ID))
                .union(DSL.select(FIXTURE.TOURNAMENT_ID)
                        .from(TRANSCRIPT)
                        .join(FIXTURE)
                        .on(FIXTURE.ID.eq(TRANSCRIPT.FIXTURE_ID)))
                .fetchSet(FIXTURE.TOURNAMENT_ID);
    }

    void put(MatchRecord record, String engine, Analysis analysis) {
        delete(record.match());
        for (Side side : Side.values()) {
            Performance played = analysis.of(side);
            sql.executeInsert(new PerformanceRecord(
                    record.match(),
                    record.entries().get(side.ordinal()),
                    record.source(),
                    engine,
                    played.decisions(),
                    played.errorRate(),
                    record.upload(),
                    played.closeCubes(),
                    played.cubeLoss()));
        }
    }

    /** The analyses of transcripts that have been replaced or removed. Gives whether there were any. */
    boolean dropThoseOfOtherFiles(EventId event) {
        return sql.deleteFrom(PERFORMANCE)
                        .where(
                                PERFORMANCE.UPLOAD.ne(""),
                                PERFORMANCE.FIXTURE_ID.in(
                                        DSL.select(FIXTURE.ID).from(FIXTURE).where(FIXTURE.TOURNAMENT_ID.eq(event))))
                        .andNotExists(DSL.selectOne()
                                .from(TRANSCRIPT)
                                .where(
                                        TRANSCRIPT.FIXTURE_ID.eq(PERFORMANCE.FIXTURE_ID),
                                        TRANSCRIPT.UPLOAD.eq(PERFORMANCE.UPLOAD)))
                        .execute()
                > 0;
    }

    void delete(FixtureId match) {
        sql.deleteFrom(PERFORMANCE).where(PERFORMANCE.FIXTURE_ID.eq(match)).execute();
    }

    private List<Row> rows(Condition wanted) {
        return sql.select(
                        FIXTURE.TOURNAMENT_ID,
                        FIXTURE.ID,
                        PLAYER_ID,
                        PERFORMANCE.SOURCE,
                        PERFORMANCE.DECISIONS,
                        PERFORMANCE.ERROR_RATE,
                        PERFORMANCE.CUBE_DECISIONS,
                        PERFORMANCE.CUBE_LOSS)
                .from(PERFORMANCE)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(PERFORMANCE.FIXTURE_ID))
                .leftJoin(ENTRY)
                .on(ENTRY.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), ENTRY.NUMBER.eq(PERFORMANCE.ENTRY_NUMBER))
                .leftJoin(BOARD_PLAYER)
                .on(BOARD_PLAYER.MEETING_ID.eq(FIXTURE.MEETING_ID), BOARD_PLAYER.NUMBER.eq(PERFORMANCE.ENTRY_NUMBER))
                .where(wanted, PLAYER_ID.isNotNull(), PERFORMANCE.DECISIONS.gt(0))
                .fetch(Records.mapping(Row::new));
    }
}
