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

    /** {@code restsOn} is the tournament that its player must be in, for it to work. */
    record Found(LinkHolder holder, @Nullable Long restsOn) {}

    LinkRepository(DSLContext sql) {
        this.sql = sql;
    }

    void add(String tokenHash, long player, String salt, @Nullable Long signedUpFor) {
        sql.executeInsert(new PersonLinkRecord(tokenHash, player, salt, signedUpFor, false));
    }

    /** Of those that an organiser has made, by the hash of each. */
    Map<String, String> saltsOf(long player) {
        return sql.selectFrom(PERSON_LINK)
                .where(PERSON_LINK.PLAYER_ID.eq(player), PERSON_LINK.SIGNED_UP_FOR.isNull())
                .orderBy(PERSON_LINK.TOKEN_HASH)
                .fetchMap(PERSON_LINK.TOKEN_HASH, PERSON_LINK.SALT);
    }

    Optional<Found> find(String tokenHash) {
        return sql.fetchOptional(PERSON_LINK, PERSON_LINK.TOKEN_HASH.eq(tokenHash))
                .map(row -> new Found(
                        new LinkHolder(row.getPlayerId(), OptionalLong.empty()),
                        row.getHolderLeft() ? null : row.getSignedUpFor()))
                .or(() -> sql.fetchOptional(PERSONAL_LINK, PERSONAL_LINK.TOKEN_HASH.eq(tokenHash))
                        .map(row -> new Found(
                                new LinkHolder(row.getPlayerId(), OptionalLong.of(row.getTournamentId())),
                                row.getTournamentId())));
    }

    void noteThatItsHolderLeft(String tokenHash) {
        sql.update(PERSON_LINK)
                .set(PERSON_LINK.HOLDER_LEFT, true)
                .where(PERSON_LINK.TOKEN_HASH.eq(tokenHash))
                .execute();
    }

    /** Gives what puts the link back, should it be removed. */
    Runnable keep(String tokenHash) {
        Optional<PersonLinkRecord> kept = sql.fetchOptional(PERSON_LINK, PERSON_LINK.TOKEN_HASH.eq(tokenHash));
        return () -> kept.filter(row -> !sql.fetchExists(PERSON_LINK, PERSON_LINK.TOKEN_HASH.eq(tokenHash)))
                .ifPresent(row -> sql.executeInsert(new PersonLinkRecord(
                        tokenHash, row.getPlayerId(), row.getSalt(), row.getSignedUpFor(), row.getHolderLeft())));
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

    /** A name typed nearly right must not become a way to the real player's page. */
    @EventListener
    void follow(PlayerEvents.Merged merge) {
        sql.deleteFrom(PERSON_LINK)
                .where(PERSON_LINK.PLAYER_ID.in(merge.duplicate(), merge.kept()), PERSON_LINK.SIGNED_UP_FOR.isNotNull())
                .execute();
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
