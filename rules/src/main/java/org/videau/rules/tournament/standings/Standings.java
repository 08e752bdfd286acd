package org.videau.rules.tournament.standings;

import java.util.ArrayList;
import java.util.List;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tournament;

/** The standings of a tournament, final or so far. */
public final class Standings {
    private Standings() {}

    /** Every entry, best first. */
    public static List<Standing> of(Tournament tournament) {
        List<Result> results = tournament.pairings().stream()
                .flatMap(pairing -> pairing.result().stream())
                .toList();
        List<Standing> standings = new ArrayList<>();
        for (List<Entry> tied :
                new BracketPlaces(tournament).rank(tournament.isDrawn() ? tournament.entries() : List.of())) {
            int rank = standings.size() + 1;
            for (Entry entry : tied) {
                int played = (int) results.stream()
                        .filter(result -> result.a() == entry.id() || result.b() == entry.id())
                        .count();
                int wins = (int) results.stream()
                        .filter(result -> result.winner() == entry.id())
                        .count();
                standings.add(new Standing(rank, entry, wins, played - wins));
            }
        }
        return standings;
    }
}
