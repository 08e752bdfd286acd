package org.videau.app.room;

import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.ROOM_TABLE;
import static org.videau.app.db.Tables.SEAT;

import java.time.ZoneOffset;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.RoomTableRecord;
import org.videau.app.db.tables.records.SeatRecord;

@Repository
class RoomRepository {
    private final DSLContext sql;

    RoomRepository(DSLContext sql) {
        this.sql = sql;
    }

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

        return new Room(
                new TreeMap<>(sql.selectFrom(ROOM_TABLE).fetchMap(ROOM_TABLE.NUMBER, ROOM_TABLE.IN_SERVICE)), seats);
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
}
