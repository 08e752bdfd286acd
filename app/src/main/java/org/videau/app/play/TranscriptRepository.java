package org.videau.app.play;

import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.FIXTURE;

import org.jooq.DSLContext;
import java.util.List;
import org.springframework.stereotype.Repository;
import static org.videau.app.db.Tables.TRANSCRIPT;
import org.videau.app.db.tables.records.TranscriptRecord;

@Repository
class TranscriptRepository {
    private final DSLContext sql;

    TranscriptRepository(DSLContext sql) {
        this.sql = sql;
    }

    void put(long match, List<Integer> leftAndRight, byte[] file) {
        sql.deleteFrom(TRANSCRIPT).where(TRANSCRIPT.FIXTURE_ID.eq(match)).execute();
        sql.executeInsert(new TranscriptRecord(match, leftAndRight.get(0), leftAndRight.get(1), file));
    }

    /** The left entry, then the right; empty without a transcript. */
    List<Integer> players(long match) {
        return sql.select(TRANSCRIPT.LEFT_ENTRY, TRANSCRIPT.RIGHT_ENTRY).from(TRANSCRIPT).where(TRANSCRIPT.FIXTURE_ID.eq(match))
                .fetchOptional(row -> List.of(row.value1(), row.value2()))
                .orElse(List.of());
    }

    byte[] file(long match) {
        return sql.fetchSingle(TRANSCRIPT, TRANSCRIPT.FIXTURE_ID.eq(match)).getContent();
    }

List<Long> matchesOf(long player) {
    return sql.selectDistinct(TRANSCRIPT.FIXTURE_ID).from(TRANSCRIPT)
            .join(FIXTURE).on(FIXTURE.ID.eq(TRANSCRIPT.FIXTURE_ID))
            .join(ENTRY).on(ENTRY.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID), ENTRY.NUMBER.in(TRANSCRIPT.LEFT_ENTRY, TRANSCRIPT.RIGHT_ENTRY))
            .where(ENTRY.PLAYER_ID.eq(player))
            .fetch(TRANSCRIPT.FIXTURE_ID);
}
}
