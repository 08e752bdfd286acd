package org.videau.app.selfservice;

import static org.videau.app.db.Tables.PERSONAL_LINK;

import java.util.Optional;
import org.jooq.DSLContext;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.PersonalLinkRecord;
import org.videau.app.player.PlayerEvents;

@Repository
class LinkRepository {
    private final DSLContext sql;

    record Holder(long event, long player) {}

    LinkRepository(DSLContext sql) {
        this.sql = sql;
    }

    void add(String tokenHash, long event, long player) {
        sql.executeInsert(new PersonalLinkRecord(tokenHash, event, player));
    }

    Optional<Holder> holder(String tokenHash) {
        return sql.fetchOptional(PERSONAL_LINK, PERSONAL_LINK.TOKEN_HASH.eq(tokenHash))
                .map(row -> new Holder(row.getTournamentId(), row.getPlayerId()));
    }

    void remove(long event, long player) {
        sql.deleteFrom(PERSONAL_LINK)
                .where(PERSONAL_LINK.TOURNAMENT_ID.eq(event), PERSONAL_LINK.PLAYER_ID.eq(player))
                .execute();
    }

    @EventListener
    void follow(PlayerEvents.Merged merge) {
        sql.update(PERSONAL_LINK)
                .set(PERSONAL_LINK.PLAYER_ID, merge.kept())
                .where(PERSONAL_LINK.PLAYER_ID.eq(merge.duplicate()))
                .execute();
    }
}
