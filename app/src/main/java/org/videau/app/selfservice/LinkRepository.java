package org.videau.app.selfservice;

import static org.videau.app.db.Tables.PERSONAL_LINK;
import static org.videau.app.db.Tables.PERSON_LINK;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.PersonLinkRecord;
import org.videau.app.player.PlayerEvents;

@Repository
class LinkRepository {
    private final DSLContext sql;

    LinkRepository(DSLContext sql) {
        this.sql = sql;
    }

    void add(String tokenHash, long player, String salt, @Nullable Long signedUpFor) {
        sql.executeInsert(new PersonLinkRecord(tokenHash, player, salt, signedUpFor));
    }

    /** By the hash of each link. */
    Map<String, String> saltsOf(long player) {
        return sql.selectFrom(PERSON_LINK)
                .where(PERSON_LINK.PLAYER_ID.eq(player))
                .orderBy(PERSON_LINK.TOKEN_HASH)
                .fetchMap(PERSON_LINK.TOKEN_HASH, PERSON_LINK.SALT);
    }

    Optional<LinkHolder> holder(String tokenHash) {
        return sql.fetchOptional(PERSON_LINK, PERSON_LINK.TOKEN_HASH.eq(tokenHash))
                .map(row -> new LinkHolder(row.getPlayerId(), OptionalLong.empty()))
                .or(() -> sql.fetchOptional(PERSONAL_LINK, PERSONAL_LINK.TOKEN_HASH.eq(tokenHash))
                        .map(row -> new LinkHolder(row.getPlayerId(), OptionalLong.of(row.getTournamentId()))));
    }

    boolean wasSignedUpFor(String tokenHash, long event) {
        return sql.fetchExists(PERSON_LINK, PERSON_LINK.TOKEN_HASH.eq(tokenHash), PERSON_LINK.SIGNED_UP_FOR.eq(event));
    }

    void removeAll(long player) {
        sql.deleteFrom(PERSON_LINK).where(PERSON_LINK.PLAYER_ID.eq(player)).execute();
        sql.deleteFrom(PERSONAL_LINK).where(PERSONAL_LINK.PLAYER_ID.eq(player)).execute();
    }

    void removeThoseFrom(long event, long player) {
        sql.deleteFrom(PERSON_LINK)
                .where(PERSON_LINK.SIGNED_UP_FOR.eq(event), PERSON_LINK.PLAYER_ID.eq(player))
                .execute();
        sql.deleteFrom(PERSONAL_LINK)
                .where(PERSONAL_LINK.TOURNAMENT_ID.eq(event), PERSONAL_LINK.PLAYER_ID.eq(player))
                .execute();
    }

    @EventListener
    void follow(PlayerEvents.Merged merge) {
        sql.update(PERSON_LINK)
                .set(PERSON_LINK.PLAYER_ID, merge.kept())
                .where(PERSON_LINK.PLAYER_ID.eq(merge.duplicate()))
                .execute();
        sql.update(PERSONAL_LINK)
                .set(PERSONAL_LINK.PLAYER_ID, merge.kept())
                .where(PERSONAL_LINK.PLAYER_ID.eq(merge.duplicate()))
                .execute();
    }
}
