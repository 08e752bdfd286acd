package org.videau.app.prize;

import java.util.List;
import java.util.Set;
import org.videau.app.problem.TextLimits;
import org.videau.rules.tournament.standings.Prizes;

/**
 * A fund and how it is shared. Videau computes the amounts, and handles no money.
 *
 * @param people the players in a side pool; empty for the whole field
 */
public record PrizePool(String name, long cents, List<Integer> percentages, Set<Long> people) {

    public PrizePool {
        name = TextLimits.required(name, "field.name");
        Prizes.split(cents, percentages, List.of());
    }
}
