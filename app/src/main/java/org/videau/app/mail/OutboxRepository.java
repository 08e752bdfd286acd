package org.videau.app.mail;

import static org.videau.app.db.Tables.CLUB;
import static org.videau.app.db.Tables.MAIL_ADDRESS;
import static org.videau.app.db.Tables.OUTBOX;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jooq.DSLContext;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.MailAddressRecord;
import org.videau.app.event.EventId;
import org.videau.app.people.PlayerData;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.CheckedAtRestore;

@Repository
class OutboxRepository implements PlayerData, CheckedAtRestore {
    private final DSLContext sql;

    OutboxRepository(DSLContext sql) {
        this.sql = sql;
    }

    String mailingFrom() {
        return sql.select(CLUB.MAILING_FROM).from(CLUB).fetchSingle().value1();
    }

    void setMailingFrom(String place) {
        sql.update(CLUB).set(CLUB.MAILING_FROM, place).execute();
    }

    /** Oldest first. */
    List<OutboxLine> all() {
        return sql.selectFrom(OUTBOX)
                .orderBy(OUTBOX.ID)
                .fetch(row -> new OutboxLine(
                        row.getId(),
                        new News(
                                News.Kind.valueOf(row.getKind()),
                                row.getPlayerId(),
                                new EventId(row.getAboutEvent()),
                                row.getDetail()),
                        OutboxLine.State.valueOf(row.getState()),
                        Optional.ofNullable(row.getTrouble()).map(Trouble::valueOf),
                        row.getAttempts(),
                        row.getMadeAt().toInstant(),
                        row.getDueAt().toInstant()));
    }

    void add(News news, Instant made, Instant due) {
        sql.insertInto(OUTBOX)
                .set(OUTBOX.KIND, news.kind().name())
                .set(OUTBOX.PLAYER_ID, news.player())
                .set(OUTBOX.ABOUT_EVENT, news.event().value())
                .set(OUTBOX.DETAIL, news.detail())
                .set(OUTBOX.STATE, OutboxLine.State.WAITING.name())
                .set(OUTBOX.ATTEMPTS, 0)
                .set(OUTBOX.MADE_AT, made.atOffset(ZoneOffset.UTC))
                .set(OUTBOX.DUE_AT, due.atOffset(ZoneOffset.UTC))
                .execute();
    }

    /** False if the line has gone, or is no longer in that state. */
    boolean update(OutboxLine.State from, OutboxLine line) {
        return sql.update(OUTBOX)
                        .set(OUTBOX.STATE, line.state().name())
                        .set(OUTBOX.TROUBLE, line.trouble().map(Trouble::name).orElse(null))
                        .set(OUTBOX.ATTEMPTS, line.attempts())
                        .set(OUTBOX.MADE_AT, line.made().atOffset(ZoneOffset.UTC))
                        .set(OUTBOX.DUE_AT, line.due().atOffset(ZoneOffset.UTC))
                        .where(OUTBOX.ID.eq(line.id()), OUTBOX.STATE.eq(from.name()))
                        .execute()
                > 0;
    }

    void remove(long id) {
        sql.deleteFrom(OUTBOX).where(OUTBOX.ID.eq(id)).execute();
    }

    boolean hasStopped(String address) {
        return sql.fetchExists(
                MAIL_ADDRESS, MAIL_ADDRESS.ADDRESS_HASH.eq(hashOf(address)), MAIL_ADDRESS.STOPPED.isTrue());
    }

    /** Made for the first mail to that address, and the same in every later one. */
    String stopTokenOf(String address) {
        return sql.fetchOptional(MAIL_ADDRESS, MAIL_ADDRESS.ADDRESS_HASH.eq(hashOf(address)))
                .map(MailAddressRecord::getStopToken)
                .orElseGet(() -> {
                    String token = Secrets.token();
                    sql.executeInsert(new MailAddressRecord(hashOf(address), token, false));
                    return token;
                });
    }

    /** Empty for a token that no mail has held. */
    Optional<Boolean> isStopped(String token) {
        return sql.fetchOptional(MAIL_ADDRESS, MAIL_ADDRESS.STOP_TOKEN.eq(token))
                .map(MailAddressRecord::getStopped);
    }

    void setStopped(String token, boolean stopped) {
        sql.update(MAIL_ADDRESS)
                .set(MAIL_ADDRESS.STOPPED, stopped)
                .where(MAIL_ADDRESS.STOP_TOKEN.eq(token))
                .execute();
    }

    private static String hashOf(String address) {
        return Secrets.hash(address.toLowerCase(Locale.ROOT));
    }

    /** What has gone follows the record that is kept, so that it does not go again. */
    @Override
    public void mergePlayers(long duplicate, long kept, Actor by) {
        all().stream()
                .filter(line -> line.news().player() == duplicate && line.isOwed())
                .forEach(line -> remove(line.id()));
        sql.update(OUTBOX)
                .set(OUTBOX.PLAYER_ID, kept)
                .where(OUTBOX.PLAYER_ID.eq(duplicate))
                .execute();
    }

    @Override
    public void forgetPlayer(long player, Actor by) {
        sql.deleteFrom(OUTBOX).where(OUTBOX.PLAYER_ID.eq(player)).execute();
    }

    @Override
    public void checkAll() {
        all();
    }
}
