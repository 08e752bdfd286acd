package org.videau.app.play.study;

import static org.videau.app.db.Tables.RECORDING;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.RecordingRecord;
import org.videau.app.event.FixtureId;
import org.videau.app.platform.store.CheckedAtRestore;
import org.videau.app.platform.store.StoredJson;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.transcript.ScoreSheet;

@Repository
class RecordingRepository implements CheckedAtRestore {
    private static final Condition OF_A_VISITOR = RECORDING.PLAYER_ID.isNull().and(RECORDING.MATCH_NUMBER.isNull());

    private final DSLContext sql;
    private final Clock clock;

    RecordingRepository(DSLContext sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    Optional<Recording> find(String id) {
        return where(RECORDING.ID.eq(id)).stream().findFirst();
    }

    Optional<Recording> of(FixtureId match, String entries) {
        return where(RECORDING.MATCH_NUMBER.eq(match.value()).and(RECORDING.ENTRIES.eq(entries))).stream()
                .findFirst();
    }

    List<Recording> ownedBy(long player) {
        return where(RECORDING.PLAYER_ID.eq(player));
    }

    int count() {
        return sql.fetchCount(RECORDING);
    }

    int countOfVisitors() {
        return sql.fetchCount(RECORDING, OF_A_VISITOR);
    }

    void add(Recording draft) {
        sql.executeInsert(new RecordingRecord(
                draft.id(),
                StoredJson.write(draft.sheet().options()),
                draft.sheet().text(),
                draft.names().get(0),
                draft.names().get(1),
                draft.match().map(FixtureId::value).orElse(null),
                draft.entries(),
                draft.owner().orElse(null),
                now()));
    }

    void update(String id, ScoreSheet sheet) {
        sql.update(RECORDING)
                .set(RECORDING.LINES, sheet.text())
                .set(RECORDING.UPDATED_AT, now())
                .where(RECORDING.ID.eq(id))
                .execute();
    }

    void delete(String id) {
        sql.deleteFrom(RECORDING).where(RECORDING.ID.eq(id)).execute();
    }

    /** A visitor's. Whether there was one. */
    boolean deleteOneLeftEmptyFor(Duration age) {
        Optional<String> idle = sql.select(RECORDING.ID)
                .from(RECORDING)
                .where(OF_A_VISITOR, RECORDING.LINES.eq(""), RECORDING.UPDATED_AT.lt(now().minus(age)))
                .orderBy(RECORDING.UPDATED_AT)
                .limit(1)
                .fetchOptional(RECORDING.ID);
        idle.ifPresent(this::delete);
        return idle.isPresent();
    }

    @Override
    public void checkAll() {
        where(DSL.noCondition());
    }

    private List<Recording> where(Condition wanted) {
        return sql.selectFrom(RECORDING)
                .where(wanted)
                .orderBy(RECORDING.UPDATED_AT.desc())
                .fetch(row -> new Recording(
                        row.getId(),
                        List.of(row.getLeftName(), row.getRightName()),
                        Optional.ofNullable(row.getMatchNumber()).map(FixtureId::new),
                        row.getEntries(),
                        Optional.ofNullable(row.getPlayerId()),
                        ScoreSheet.parse(StoredJson.read(row.getOptions(), MatchOptions.class), row.getLines())));
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
