package org.videau.app.cash;

import static org.videau.app.db.Tables.CASH_CLOSING;
import static org.videau.app.db.Tables.PAYMENT;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;
import org.videau.app.festival.FestivalDeleting;
import org.videau.app.player.PlayerEvents;
import org.videau.app.problem.ProblemException;
import org.videau.app.tournament.TournamentDeleting;

@Repository
class CashRepository {
    private final DSLContext sql;

    CashRepository(DSLContext sql) {
        this.sql = sql;
    }

    /** Those of the box, and those that its events took before they joined it. Oldest first. */
    List<Payment> payments(CashBox box, List<Long> events) {
        return sql.selectFrom(PAYMENT)
                .where(ownerOfPayment(box).eq(box.id()).or(PAYMENT.TOURNAMENT_ID.in(events)))
                .orderBy(PAYMENT.ID)
                .fetch(row -> new Payment(
                        row.getId(),
                        row.getPlayerId(),
                        row.getPrize(),
                        row.getCents(),
                        row.getMadeAt().toInstant(),
                        row.getAuthor()));
    }

    long add(CashBox box, long player, boolean prize, long cents, Instant at, String author) {
        return sql.insertInto(PAYMENT)
                .set(ownerOfPayment(box), box.id())
                .set(PAYMENT.PLAYER_ID, player)
                .set(PAYMENT.PRIZE, prize)
                .set(PAYMENT.CENTS, cents)
                .set(PAYMENT.MADE_AT, at.atOffset(ZoneOffset.UTC))
                .set(PAYMENT.AUTHOR, author)
                .returning(PAYMENT.ID)
                .fetchSingle()
                .getId();
    }

    void remove(long payment) {
        sql.deleteFrom(PAYMENT).where(PAYMENT.ID.eq(payment)).execute();
    }

    Optional<Closing> closing(CashBox box) {
        return sql.fetchOptional(CASH_CLOSING, ownerOfClosing(box).eq(box.id()))
                .map(row -> new Closing(row.getCounted(), row.getMadeAt().toInstant(), row.getAuthor()));
    }

    void close(CashBox box, Closing closing) {
        sql.insertInto(CASH_CLOSING)
                .set(ownerOfClosing(box), box.id())
                .set(CASH_CLOSING.COUNTED, closing.counted())
                .set(CASH_CLOSING.MADE_AT, closing.at().atOffset(ZoneOffset.UTC))
                .set(CASH_CLOSING.AUTHOR, closing.author())
                .execute();
    }

    void reopen(CashBox box) {
        sql.deleteFrom(CASH_CLOSING).where(ownerOfClosing(box).eq(box.id())).execute();
    }

    @EventListener
    void follow(PlayerEvents.Merged merge) {
        sql.update(PAYMENT)
                .set(PAYMENT.PLAYER_ID, merge.kept())
                .where(PAYMENT.PLAYER_ID.eq(merge.duplicate()))
                .execute();
    }

    @EventListener
    void protect(PlayerEvents.Deleted deleted) {
        requireNone(PAYMENT.PLAYER_ID.eq(deleted.player()));
    }

    @EventListener
    void protect(TournamentDeleting deleting) {
        requireNone(PAYMENT.TOURNAMENT_ID.eq(deleting.event().id()));
    }

    @EventListener
    void protect(FestivalDeleting deleting) {
        requireNone(PAYMENT.FESTIVAL_ID.eq(deleting.festival().id()));
    }

    private void requireNone(Condition payments) {
        if (sql.fetchExists(PAYMENT, payments)) {
            throw ProblemException.invalid("cash.wouldBeLost");
        }
    }

    private static Field<Long> ownerOfPayment(CashBox box) {
        return box.kind() == CashBox.Kind.FESTIVAL ? PAYMENT.FESTIVAL_ID : PAYMENT.TOURNAMENT_ID;
    }

    private static Field<Long> ownerOfClosing(CashBox box) {
        return box.kind() == CashBox.Kind.FESTIVAL ? CASH_CLOSING.FESTIVAL_ID : CASH_CLOSING.TOURNAMENT_ID;
    }
}
