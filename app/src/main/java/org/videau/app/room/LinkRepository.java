package org.videau.app.room;

import org.jooq.DSLContext;
import java.util.List;
import java.util.Optional;
import static org.videau.app.db.Tables.PERSONAL_LINK;
import org.videau.app.db.tables.records.PersonalLinkRecord;
import org.springframework.stereotype.Repository;

@Repository
class LinkRepository {
    private final DSLContext sql;

    record Holder(long event, int entry) {}

    LinkRepository(DSLContext sql) {
        this.sql = sql;
    }

    void add(String tokenHash, long event, int entry) {
        sql.executeInsert(new PersonalLinkRecord(tokenHash, event, entry));
    }

    Optional<Holder> holder(String tokenHash) {
        return sql.fetchOptional(PERSONAL_LINK, PERSONAL_LINK.TOKEN_HASH.eq(tokenHash)).map(row -> new Holder(row.getTournamentId(), row.getEntryNumber()));
    }

    void remove(long event, List<Integer> entries) {
        sql.deleteFrom(PERSONAL_LINK).where(PERSONAL_LINK.TOURNAMENT_ID.eq(event), PERSONAL_LINK.ENTRY_NUMBER.in(entries)).execute();
    }
}
