package org.videau.simulator.event;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.videau.rules.rating.Rating;
import org.videau.rules.tournament.Entrant;

/** Made-up fields of players. */
public final class Field {
    private Field() {}

    /** Ratings at evenly spaced quantiles of a normal curve around 1500, best first, so that the field needs no seed. */
    public static List<Entrant> of(int players, double spread) {
        NormalDistribution normal = new NormalDistribution();
        return IntStream.rangeClosed(1, players)
                .mapToObj(number -> new Entrant(
                        number,
                        String.valueOf(number),
                        "",
                        Rating.NEWCOMER.value()
                                - spread * normal.inverseCumulativeProbability((number - 0.5) / players)))
                .toList();
    }

    /** The same, as teams of so many players each. */
    public static List<Entrant> ofTeams(int teams, double spread, int members) {
        return of(teams, spread).stream()
                .map(team -> new Entrant(
                        team.person(),
                        team.name(),
                        "",
                        team.rating(),
                        LongStream.range(1, members)
                                .map(member -> team.person() + member * teams)
                                .boxed()
                                .toList()))
                .toList();
    }
}
