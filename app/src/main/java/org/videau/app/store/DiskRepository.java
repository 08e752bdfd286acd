package org.videau.app.store;

import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.springframework.stereotype.Repository;

@Repository
class DiskRepository {
    private final DSLContext sql;

    DiskRepository(DSLContext sql) {
        this.sql = sql;
    }

    /** H2 does not fsync on commit, so a power cut could still lose a result shown as saved. */
    void flush() {
        if (sql.family() == SQLDialect.H2) {
            sql.execute("checkpoint sync");
        }
    }
}
