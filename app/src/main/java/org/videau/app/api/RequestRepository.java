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

    record Earlier(String requestHash, long tournament) {}

    RequestRepository(DSLContext sql) {
        this.sql = sql;
    }

    Optional<Earlier> find(String keyHash) {
        return sql.fetchOptional(API_REQUEST, API_REQUEST.KEY_HASH.eq(keyHash))
                .map(row -> new Earlier(row.getRequestHash(), row.getTournamentId()));
    }

    void add(String keyHash, String requestHash, long tournament, Instant now) {
        sql.executeInsert(new ApiRequestRecord(keyHash, requestHash, tournament, now.atOffset(ZoneOffset.UTC)));
    }

    void forgetBefore(Instant limit) {
        sql.deleteFrom(API_REQUEST)
                .where(API_REQUEST.MADE_AT.lt(limit.atOffset(ZoneOffset.UTC)))
                .execute();
    }
}
