package org.videau.app.room;

import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.REPORT;
import static org.videau.app.db.Tables.ROOM_TABLE;
import static org.videau.app.db.Tables.SEAT;

import java.time.ZoneOffset;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.ReportRecord;
import org.videau.app.db.tables.records.RoomTableRecord;
import org.videau.app.db.tables.records.SeatRecord;
import org.videau.rules.tournament.Points;

@Repository
class RoomRepository {
    private final DSLContext sql;

    RoomRepository(DSLContext sql) {
        this.sql = sql;
    }

    /** A report only holds for the version of the match that it was sent for. */
    Room load() {
        List<TableAssignment> seats = sql.select(
                        SEAT.TABLE_NUMBER,
                        FIXTURE.TOURNAMENT_ID,
                        FIXTURE.NUMBER,
                        FIXTURE.ID,
                        SEAT.A_ENTRY,
                        SEAT.B_ENTRY,
                        SEAT.CALLED_AT)
                .from(SEAT)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(SEAT.FIXTURE_ID))
                .orderBy(SEAT.TABLE_NUMBER)
                .fetch(Records.mapping((table, event, fixture, match, a, b, at) ->
                        new TableAssignment(table, event, fixture, match, List.of(a, b), at.toInstant())));
        List<ResultReport> reports = sql.select(
                        FIXTURE.TOURNAMENT_ID,
                        FIXTURE.NUMBER,
                        FIXTURE.VERSION,
                        REPORT.ENTRY_NUMBER,
                        REPORT.WINNER_ENTRY,
                        REPORT.A_SCORE,
                        REPORT.B_SCORE)
                .from(REPORT)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(REPORT.FIXTURE_ID), FIXTURE.VERSION.eq(REPORT.FIXTURE_VERSION))
                .orderBy(FIXTURE.ID, REPORT.ENTRY_NUMBER)
                .fetch(Records.mapping((event, fixture, version, from, winner, a, b) ->
                        new ResultReport(event, fixture, version, from, winner, a == null ? null : new Points(a, b))));
        return new Room(
                new TreeMap<>(sql.selectFrom(ROOM_TABLE).fetchMap(ROOM_TABLE.NUMBER, ROOM_TABLE.IN_SERVICE)),
                seats,
                reports);
    }

    void setTableCount(int count) {
        sql.deleteFrom(ROOM_TABLE).where(ROOM_TABLE.NUMBER.gt(count)).execute();
        sql.batchInsert(IntStream.rangeClosed(sql.fetchCount(ROOM_TABLE) + 1, count)
                        .mapToObj(number -> new RoomTableRecord(number, true))
                        .toList())
                .execute();
    }

    void setInService(int table, boolean inService) {
        sql.executeUpdate(new RoomTableRecord(table, inService));
    }

    void seat(TableAssignment seat) {
        sql.executeInsert(new SeatRecord(
                seat.match(),
                seat.table(),
                seat.entries().get(0),
                seat.entries().get(1),
                seat.calledAt().atOffset(ZoneOffset.UTC)));
    }

    void unseat(TableAssignment seat) {
        sql.deleteFrom(SEAT).where(SEAT.FIXTURE_ID.eq(seat.match())).execute();
    }

    void put(long match, ResultReport report) {
        Points score = report.score();
        sql.deleteFrom(REPORT)
                .where(REPORT.FIXTURE_ID.eq(match), REPORT.ENTRY_NUMBER.eq(report.from()))
                .execute();
        sql.executeInsert(new ReportRecord(
                match,
                report.from(),
                report.version(),
                report.winner(),
                score == null ? null : score.a(),
                score == null ? null : score.b()));
    }

    void dropStaleReports() {
        sql.deleteFrom(REPORT)
                .where(REPORT.FIXTURE_VERSION.ne(
                        DSL.select(FIXTURE.VERSION).from(FIXTURE).where(FIXTURE.ID.eq(REPORT.FIXTURE_ID))))
                .execute();
    }
}
