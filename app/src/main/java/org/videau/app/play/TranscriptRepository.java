package org.videau.app.play;

import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.ENTRY_PARTNER;
import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.TRANSCRIPT;

import java.util.List;
import org.jooq.DSLContext;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.TranscriptRecord;

@Repository
class TranscriptRepository {
    private final DSLContext sql;

    TranscriptRepository(DSLContext sql) {
        this.sql = sql;
    }

    void replaceFile(long match, byte[] file) {
        sql.update(TRANSCRIPT)
                .set(TRANSCRIPT.CONTENT, file)
                .where(TRANSCRIPT.FIXTURE_ID.eq(match))
                .execute();
    }

    boolean hasWinner(long match, int entry) {
        return sql.fetchExists(TRANSCRIPT, TRANSCRIPT.FIXTURE_ID.eq(match), TRANSCRIPT.WINNER.eq(entry));
    }

    void put(long match, List<Integer> leftAndRight, int winner, byte[] file) {
        delete(match);
        sql.executeInsert(new TranscriptRecord(match, leftAndRight.get(0), leftAndRight.get(1), winner, file));
    }

    void delete(long match) {
        sql.deleteFrom(TRANSCRIPT).where(TRANSCRIPT.FIXTURE_ID.eq(match)).execute();
    }

    /** The left entry, then the right; empty without a transcript. */
    List<Integer> players(long match) {
        return sql.select(TRANSCRIPT.LEFT_ENTRY, TRANSCRIPT.RIGHT_ENTRY)
                .from(TRANSCRIPT)
                .where(TRANSCRIPT.FIXTURE_ID.eq(match))
                .fetchOptional(row -> List.of(row.value1(), row.value2()))
                .orElse(List.of());
    }

    byte[] file(long match) {
        return sql.fetchSingle(TRANSCRIPT, TRANSCRIPT.FIXTURE_ID.eq(match)).getContent();
    }

    List<Long> matchesOf(long player) {
        return sql.selectDistinct(TRANSCRIPT.FIXTURE_ID)
                .from(TRANSCRIPT)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(TRANSCRIPT.FIXTURE_ID))
                .join(ENTRY)
                .on(
                        ENTRY.TOURNAMENT_ID.eq(FIXTURE.TOURNAMENT_ID),
                        ENTRY.NUMBER.in(TRANSCRIPT.LEFT_ENTRY, TRANSCRIPT.RIGHT_ENTRY))
                .leftJoin(ENTRY_PARTNER)
                .on(ENTRY_PARTNER.TOURNAMENT_ID.eq(ENTRY.TOURNAMENT_ID), ENTRY_PARTNER.ENTRY_NUMBER.eq(ENTRY.NUMBER))
                .where(ENTRY.PLAYER_ID.eq(player).or(ENTRY_PARTNER.PLAYER_ID.eq(player)))
                .fetch(TRANSCRIPT.FIXTURE_ID);
    }

    List<Integer> fixturesOf(long event) {
        return sql.select(FIXTURE.NUMBER)
                .from(TRANSCRIPT)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(TRANSCRIPT.FIXTURE_ID))
                .where(FIXTURE.TOURNAMENT_ID.eq(event))
                .orderBy(FIXTURE.NUMBER)
                .fetch(FIXTURE.NUMBER);
    }
}
