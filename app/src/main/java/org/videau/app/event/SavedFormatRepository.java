package org.videau.app.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.db.Tables.SAVED_FORMAT;

import java.util.List;
import org.jooq.DSLContext;
import org.springframework.stereotype.Repository;
import org.videau.app.platform.store.CheckedAtRestore;
import org.videau.simulator.event.FormatFile;

@Repository
class SavedFormatRepository implements CheckedAtRestore {
    private final DSLContext sql;

    SavedFormatRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<FormatFile> all() {
        return sql.selectFrom(SAVED_FORMAT)
                .fetch(row -> new FormatFile(
                        row.getName(),
                        FormatFile.read(row.getTerms().getBytes(UTF_8)).settings()));
    }

    void add(FormatFile format) {
        sql.insertInto(SAVED_FORMAT)
                .set(SAVED_FORMAT.NAME, format.name())
                .set(SAVED_FORMAT.TERMS, format.text())
                .execute();
    }

    void delete(String name) {
        sql.deleteFrom(SAVED_FORMAT).where(SAVED_FORMAT.NAME.eq(name)).execute();
    }

    @Override
    public void checkAll() {
        all();
    }
}
