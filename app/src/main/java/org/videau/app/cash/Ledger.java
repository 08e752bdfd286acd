package org.videau.app.cash;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * A cash box as it stands, in cents.
 *
 * @param balances by name
 * @param clubShare registration fees, and what the club keeps of the others
 * @param added to the funds by the club or a sponsor
 * @param notAwarded the funds of events that are not over, or that nobody is in
 */
public record Ledger(
        CashBox box,
        String name,
        List<Balance> balances,
        long clubShare,
        long added,
        long notAwarded,
        Optional<Closing> closing) {
    public Optional<Balance> of(long player) {
        return balances.stream()
                .filter(balance -> balance.player().id() == player)
                .findFirst();
    }

    public long feesPaid() {
        return total(Balance::feesPaid);
    }

    public long refunded() {
        return total(Balance::refunded);
    }

    public long prizesPaid() {
        return total(Balance::prizesPaid);
    }

    /** Without any float that it started with. */
    public long inTheBox() {
        return feesPaid() - refunded() - prizesPaid();
    }

    public long stillToComeIn() {
        return total(balance -> Math.max(0, balance.owes()) + Math.max(0, -balance.toCollect()));
    }

    public long stillToGoOut() {
        return total(balance -> Math.max(0, -balance.owes()) + Math.max(0, balance.toCollect()));
    }

    private long total(ToLongFunction<Balance> part) {
        return balances.stream().mapToLong(part).sum();
    }
}
