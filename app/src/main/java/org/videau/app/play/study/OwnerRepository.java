package org.videau.app.play.study;

import static org.videau.app.db.Tables.KEPT_MATCH;
import static org.videau.app.db.Tables.RECORDING;

import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.springframework.stereotype.Repository;
import org.videau.app.people.PlayerData;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Actor;
import org.videau.rules.text.Names;

/** Kept matches and recordings follow their owner. */
@Repository
class OwnerRepository implements PlayerData {
    private static final List<Owned> OWNED = List.of(
            new Owned(KEPT_MATCH, KEPT_MATCH.PLAYER_ID, List.of(KEPT_MATCH.LEFT_NAME, KEPT_MATCH.RIGHT_NAME)),
            new Owned(RECORDING, RECORDING.PLAYER_ID, List.of(RECORDING.LEFT_NAME, RECORDING.RIGHT_NAME)));

    private final DSLContext sql;
    private final PlayerService players;

    private record Owned(Table<?> table, Field<Long> owner, List<Field<String>> names) {}

    OwnerRepository(DSLContext sql, PlayerService players) {
        this.sql = sql;
        this.players = players;
    }

    @Override
    public void mergePlayers(long duplicate, long kept, Actor by) {
        OWNED.forEach(rows -> sql.update(rows.table())
                .set(rows.owner(), kept)
                .where(rows.owner().eq(duplicate))
                .execute());
    }

    /** Their own go, and other people's lose the name. */
    @Override
    public void forgetPlayer(long player, Actor by) {
        String theirs = Names.fold(players.get(player).name());
        for (Owned rows : OWNED) {
            sql.deleteFrom(rows.table()).where(rows.owner().eq(player)).execute();
            for (Field<String> name : rows.names()) {
                List<String> spellings = sql.selectDistinct(name).from(rows.table()).fetch(name).stream()
                        .filter(written -> Names.fold(written).equals(theirs))
                        .toList();
                sql.update(rows.table()).set(name, "").where(name.in(spellings)).execute();
            }
        }
    }
}
