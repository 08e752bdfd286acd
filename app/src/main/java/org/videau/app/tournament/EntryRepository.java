package org.videau.app.tournament;

import static java.util.stream.Collectors.toMap;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.PLAYER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.EntryRecord;
import org.videau.rules.tournament.Entry;

@Repository
class EntryRepository {
    private final DSLContext sql;

    EntryRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<Entry> load(long tournament) {
        return sql.select(
                        ENTRY.NUMBER,
                        ENTRY.PLAYER_ID,
                        PLAYER.NAME,
                        PLAYER.CLUB,
                        ENTRY.RATING,
                        ENTRY.SEED,
                        ENTRY.STATUS.convertFrom(Entry.Status::valueOf),
                        ENTRY.EXCUSED_ROUNDS.convertFrom(NumberSets::read))
                .from(ENTRY)
                .join(PLAYER)
                .on(PLAYER.ID.eq(ENTRY.PLAYER_ID))
                .where(ENTRY.TOURNAMENT_ID.eq(tournament))
                .orderBy(ENTRY.NUMBER)
                .fetch(Records.mapping(Entry::new));
    }

    void save(long tournament, List<Entry> before, List<Entry> after) {
        Map<Integer, Entry> old = new HashMap<>(before.stream().collect(toMap(Entry::id, entry -> entry)));
        List<EntryRecord> added = new ArrayList<>();
        List<EntryRecord> changed = new ArrayList<>();
        for (Entry entry : after) {
            Entry previous = old.remove(entry.id());
            if (!entry.equals(previous)) {
                (previous == null ? added : changed).add(row(tournament, entry));
            }
        }
        if (!old.isEmpty()) {
            sql.deleteFrom(ENTRY)
                    .where(ENTRY.TOURNAMENT_ID.eq(tournament), ENTRY.NUMBER.in(old.keySet()))
                    .execute();
        }
        sql.batchInsert(added).execute();
        changed.forEach(sql::executeUpdate);
    }

    private static EntryRecord row(long tournament, Entry entry) {
        String excused = NumberSets.write(entry.excusedRounds());
        return new EntryRecord(
                tournament,
                entry.id(),
                entry.person(),
                entry.rating(),
                entry.seed(),
                entry.status().name(),
                excused);
    }

    List<Long> tournamentsOf(long player) {
        return sql.selectDistinct(ENTRY.TOURNAMENT_ID)
                .from(ENTRY)
                .where(ENTRY.PLAYER_ID.eq(player))
                .fetch(ENTRY.TOURNAMENT_ID);
    }

    void reassign(long from, long to) {
        sql.update(ENTRY)
                .set(ENTRY.PLAYER_ID, to)
                .where(ENTRY.PLAYER_ID.eq(from))
                .execute();
    }
}
