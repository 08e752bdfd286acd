package org.videau.app.money;

import static java.util.stream.Collectors.toMap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.videau.rules.money.Account;

/**
 * The sheet of a cash box at one moment, in cents. A closing stores it, and needs nothing else to print it again.
 *
 * @param currency its code, or empty
 * @param clubShare registration fees, and what the club keeps of the others
 * @param added promised to the funds by the club or a sponsor
 * @param notAwarded prizes that are not decided yet, and funds that nobody has won
 * @param people by name
 */
public record Statement(
        String name,
        String currency,
        String zone,
        long clubShare,
        long added,
        long notAwarded,
        List<Movement> movements,
        List<Line> people) {
    public record Line(long player, String name, long charged, long feesPaid, long refunded, long won, long prizesPaid)
            implements Account {
        static Line of(Balance balance) {
            return new Line(
                    balance.player().id(),
                    balance.player().name(),
                    balance.charged(),
                    balance.feesPaid(),
                    balance.refunded(),
                    balance.won(),
                    balance.prizesPaid());
        }

        public long paid() {
            return feesPaid - refunded;
        }

        Line named(String other) {
            return new Line(player, other, charged, feesPaid, refunded, won, prizesPaid);
        }

        private Line times(int sign) {
            return new Line(
                    player, name, sign * charged, sign * feesPaid, sign * refunded, sign * won, sign * prizesPaid);
        }

        private Line plus(Line other) {
            return new Line(
                    player,
                    name,
                    charged + other.charged,
                    feesPaid + other.feesPaid,
                    refunded + other.refunded,
                    won + other.won,
                    prizesPaid + other.prizesPaid);
        }
    }

    public long feesPaid() {
        return total(Line::feesPaid);
    }

    public long refunded() {
        return total(Line::refunded);
    }

    public long prizesPaid() {
        return total(Line::prizesPaid);
    }

    public long moved(Movement.Kind kind) {
        return movements.stream()
                .filter(movement -> movement.kind() == kind)
                .mapToLong(Movement::cents)
                .sum();
    }

    public long inTheBox() {
        return feesPaid()
                - refunded()
                - prizesPaid()
                + movements.stream().mapToLong(Movement::cents).sum();
    }

    /** Promised, and not in the box yet. Negative if more has been put in. */
    public long addedDue() {
        return added - moved(Movement.Kind.ADDED);
    }

    public long stillToComeIn() {
        return total(line -> Math.max(0, line.net())) + Math.max(0, addedDue());
    }

    public long stillToGoOut() {
        return total(line -> Math.max(0, -line.net())) + Math.max(0, -addedDue());
    }

    /** By how much each person's figures differ from those of an earlier sheet, for those whose do. */
    public List<Line> changesSince(Statement earlier) {
        Map<Long, Line> changes = Stream.concat(
                        people.stream(), earlier.people.stream().map(line -> line.times(-1)))
                .collect(toMap(Line::player, line -> line, Line::plus, LinkedHashMap::new));
        return changes.values().stream()
                .filter(line -> !line.equals(line.times(0)))
                .toList();
    }

    Statement with(List<Line> others) {
        return new Statement(name, currency, zone, clubShare, added, notAwarded, movements, others);
    }

    private long total(ToLongFunction<Line> part) {
        return people.stream().mapToLong(part).sum();
    }
}
