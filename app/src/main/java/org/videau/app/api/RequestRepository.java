package org.videau.app.api;

import static org.videau.app.db.Tables.API_REQUEST;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jooq.DSLContext;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.ApiRequestRecord;

@Repository
class RequestRepository {
    private final DSLContext sql;

    /** A request is forgotten with the tournament or the festival that it was about. */
    record Subject(boolean festival, long id) {}

    record Earlier(String requestHash, Subject subject) {}

    RequestRepository(DSLContext sql) {
        this.sql = sql;
    }

    Optional<Earlier> find(String keyHash) {
        return sql.fetchOptional(API_REQUEST, API_REQUEST.KEY_HASH.eq(keyHash))
                .map(row -> new Earlier(
                        row.getRequestHash(),
                        row.getFestivalId() == null
                                ? new Subject(false, row.getTournamentId())
                                : new Subject(true, row.getFestivalId())));
    }

    void add(String keyHash, String requestHash, Subject subject, Instant now) {
        sql.executeInsert(new ApiRequestRecord(
                keyHash,
                requestHash,
                subject.festival() ? null : subject.id(),
                now.atOffset(ZoneOffset.UTC),
                subject.festival() ? subject.id() : null));
    }

    void forgetBefore(Instant limit) {
        sql.deleteFrom(API_REQUEST)
                .where(API_REQUEST.MADE_AT.lt(limit.atOffset(ZoneOffset.UTC)))
                .execute();
    }
}
