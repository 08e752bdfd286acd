package org.videau.rules.tournament.standings;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.videau.rules.RefusedException;

/** Shares out a fund. */
public final class Prizes {
    private Prizes() {}

    /**
     * Each prize winner's amount, in cents. Tied players split the shares of the places that they cover. The amounts add
     * up to the fund: odd cents go to those listed first, and shares beyond the last player go to the others in proportion.
     *
     * @param percentages for first place, second place and so on; they add up to 100
     * @param standings best first; for a side pool, only its members
     */
    public static Map<Standing, Long> split(long fund, List<Integer> percentages, List<Standing> standings) {
        if (percentages.stream().anyMatch(share -> share < 1 || share > 100)
                || percentages.stream().mapToInt(Integer::intValue).sum() != 100) {
            throw new RefusedException("prize.shares");
        }
        List<Standing> winners = new ArrayList<>();
        List<Shares.Tie> ties = new ArrayList<>();
        for (List<Standing> tied : standings.stream()
                .collect(groupingBy(Standing::rank, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            int share = percentages.stream()
                    .skip(winners.size())
                    .limit(tied.size())
                    .mapToInt(Integer::intValue)
                    .sum();
            if (share > 0) {
                winners.addAll(tied);
                ties.add(new Shares.Tie(tied.size(), share));
            }
        }
        List<Long> parts = Shares.of(fund, ties, 1);
        Map<Standing, Long> amounts = new LinkedHashMap<>();
        winners.forEach(winner -> amounts.put(winner, parts.get(amounts.size())));
        return amounts;
    }
}
