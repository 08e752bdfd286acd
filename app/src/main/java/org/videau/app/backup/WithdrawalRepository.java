package org.videau.app.backup;

import static org.videau.app.db.Tables.ACCOUNT;
import static org.videau.app.db.Tables.API_TOKEN;
import static org.videau.app.db.Tables.ERASED_NAME;
import static org.videau.app.db.Tables.ERASED_PLAYER;
import static org.videau.app.db.Tables.MAIL_ADDRESS;
import static org.videau.app.db.Tables.PERSON_LINK;
import static org.videau.app.db.Tables.PHONE_REQUEST;
import static org.videau.app.db.Tables.PLAYER;
import static org.videau.app.db.Tables.PUBLIC_ERROR_RATE;
import static org.videau.app.db.Tables.REVOKED;
import static org.videau.app.db.Tables.SHARED_CONTACT;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.TableField;
import org.jooq.TableRecord;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.AccountRecord;
import org.videau.app.db.tables.records.ErasedNameRecord;
import org.videau.app.db.tables.records.ErasedPlayerRecord;
import org.videau.app.db.tables.records.MailAddressRecord;
import org.videau.app.db.tables.records.RevokedRecord;
import org.videau.app.db.tables.records.SharedContactRecord;
import org.videau.app.people.Player;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.security.Secrets;

/** What a club has revoked, erased or made private, which a restore carries over to the club that replaces it. */
@Repository
class WithdrawalRepository {
    private final DSLContext sql;

    /**
     * As it stood before the restore.
     *
     * @param names of the players who are still named, by id
     * @param anonymised the records that stand erased, whereas {@code erased} also has those that an earlier restore removed
     */
    record Before(
            List<RevokedRecord> revoked,
            List<ErasedPlayerRecord> erased,
            List<ErasedNameRecord> erasedNames,
            List<AccountRecord> accounts,
            Map<Long, String> names,
            Set<Long> anonymised,
            List<SharedContactRecord> contacts,
            Set<Long> publicRates,
            List<MailAddressRecord> mailAddresses) {}

    WithdrawalRepository(DSLContext sql) {
        this.sql = sql;
    }

    Before read() {
        return new Before(
                sql.fetch(REVOKED),
                sql.fetch(ERASED_PLAYER),
                sql.fetch(ERASED_NAME),
                sql.fetch(ACCOUNT),
                names(),
                anonymised(),
                sql.fetch(SHARED_CONTACT),
                sql.selectFrom(PUBLIC_ERROR_RATE).fetchSet(PUBLIC_ERROR_RATE.PLAYER_ID),
                sql.fetch(MAIL_ADDRESS));
    }

    /** Once the backup's rows are in. */
    void carryOver(Before before) {
        addMissing(before.revoked(), REVOKED.HASH);
        addMissing(before.erased(), ERASED_PLAYER.PLAYER_ID);
        addMissing(before.erasedNames(), ERASED_NAME.NAME);
        // Whoever has stopped their mail since stays stopped, and the links in the mails sent since still work.
        before.mailAddresses().forEach(sql::executeDelete);
        addMissing(before.mailAddresses(), MAIL_ADDRESS.ADDRESS_HASH);
        Stream.of(PERSON_LINK.TOKEN_HASH, PHONE_REQUEST.TOKEN_HASH, API_TOKEN.TOKEN_HASH)
                .forEach(hash -> sql.deleteFrom(hash.getTable())
                        .where(hash.in(DSL.select(REVOKED.HASH).from(REVOKED)))
                        .execute());
        carryOverAccounts(before.accounts());
        if (isTheSameClub(before)) {
            sql.fetch(SHARED_CONTACT).stream()
                    .filter(row -> before.names().containsKey(row.getPlayerId())
                            && !before.contacts().contains(row))
                    .forEach(sql::executeDelete);
            sql.fetch(PUBLIC_ERROR_RATE).stream()
                    .filter(row -> before.names().containsKey(row.getPlayerId())
                            && !before.publicRates().contains(row.getPlayerId()))
                    .forEach(sql::executeDelete);
        }
    }

    /** An id alone is no proof, since another club's backup has its own number 5: the club or the name must be the same too. */
    List<Long> toAnonymiseAgain(Before before, LongPredicate hasAnErasedName) {
        boolean sameClub = isTheSameClub(before);
        Map<Long, String> named = names();
        return before.erased().stream()
                .map(ErasedPlayerRecord::getPlayerId)
                .filter(id -> named.containsKey(id)
                        && ((sameClub && before.anonymised().contains(id)) || hasAnErasedName.test(id)))
                .toList();
    }

    /** An account whose password was changed takes the new one. If that leaves no organiser, those of before stay. */
    private void carryOverAccounts(List<AccountRecord> before) {
        Set<String> revoked = sql.selectFrom(REVOKED).fetchSet(REVOKED.HASH);
        List<AccountRecord> ended = sql.fetch(ACCOUNT).stream()
                .filter(row -> revoked.contains(Secrets.hash(row.getPasswordHash())))
                .toList();
        ended.forEach(sql::executeDelete);
        List<AccountRecord> current = before.stream()
                .filter(row -> !revoked.contains(Secrets.hash(row.getPasswordHash())))
                .toList();
        current.stream()
                .filter(row -> ended.stream().anyMatch(old -> old.getNameKey().equals(row.getNameKey())))
                .forEach(this::keep);
        if (!ended.isEmpty() && !sql.fetchExists(ACCOUNT, ACCOUNT.ROLE.eq(Role.ORGANISER.name()))) {
            current.stream()
                    .filter(row -> row.getRole().equals(Role.ORGANISER.name()))
                    .forEach(this::keep);
        }
    }

    private void keep(AccountRecord account) {
        sql.deleteFrom(ACCOUNT).where(ACCOUNT.NAME_KEY.eq(account.getNameKey())).execute();
        account.changed(true);
        account.changed(ACCOUNT.ID, !sql.fetchExists(ACCOUNT, ACCOUNT.ID.eq(account.getId())));
        sql.executeInsert(account);
    }

    /** Backups of earlier versions do not say whose they are, so it is told by most ids having the same name in both. */
    boolean isTheSameClub(Before before) {
        Map<Long, String> now = names();
        now.keySet().retainAll(before.names().keySet());
        return 2
                        * now.entrySet().stream()
                                .filter(before.names().entrySet()::contains)
                                .count()
                > now.size();
    }

    private Map<Long, String> names() {
        return sql.selectFrom(PLAYER)
                .where(PLAYER.MERGED_INTO.isNull(), isAnonymised().not())
                .fetchMap(PLAYER.ID, PLAYER.NAME);
    }

    private Set<Long> anonymised() {
        Set<Long> kept = sql.selectFrom(PLAYER).where(isAnonymised()).fetchSet(PLAYER.ID);
        return sql.selectFrom(PLAYER)
                .where(PLAYER.ID.in(kept).or(PLAYER.MERGED_INTO.in(kept)))
                .fetchSet(PLAYER.ID);
    }

    private static Condition isAnonymised() {
        return PLAYER.NAME.eq(DSL.concat(DSL.inline(Player.ANONYMOUS), PLAYER.ID));
    }

    private <R extends TableRecord<R>, K> void addMissing(List<R> rows, TableField<R, K> key) {
        Set<K> present = sql.select(key).from(key.getTable()).fetchSet(key);
        for (R row : rows) {
            if (!present.contains(row.get(key))) {
                row.changed(true);
                sql.executeInsert(row);
            }
        }
    }
}
