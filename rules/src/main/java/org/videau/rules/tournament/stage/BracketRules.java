package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.bracket.Brackets;
import org.videau.rules.tournament.bracket.Separation;

/** Every kind of bracket: they differ only in their wires. */
record BracketRules() implements StageRules {

    @Override
    public Settings fit(Settings settings, int players) {
        return settings;
    }

    @Override
    public Tournament draw(Tournament tournament) {
        return draw(tournament, 0);
    }

    @Override
    public Tournament draw(Tournament tournament, int kept) {
        return Brackets.draw(tournament, Map.of(Flight.MAIN, seeds(tournament)), kept);
    }

    /** To keep clubs apart, rated seeds move only among 3-4, 5-8 and so on, and seeds given by hand do not move. */
    private static List<Entry> seeds(Tournament tournament) {
        DrawRules rules = tournament.settings().draw();
        SeededRandom lot = tournament.lot();
        List<Entry> order = rules.order(tournament.entries(), lot);
        IntUnaryOperator tier = seed -> switch (rules.seeding()) {
            case RANDOM -> 0;
            case RATING -> Integer.highestOneBit(seed);
            case BY_HAND -> order.get(seed).seed() == 0 ? -1 : seed;
        };
        return rules.clubsApart() ? Separation.of(order, tier, entry -> Names.fold(entry.club()), lot) : order;
    }

    /** A kept place, or else a free bye: if possible one that takes nobody away from a match that may have begun. */
    @Override
    public Stream<Tournament> admit(Tournament tournament, int entry) {
        List<Pairing> firstRound = tournament.pairings(new Round(Flight.MAIN, 1));
        List<Pairing> kept = firstRound.stream()
                .filter(pairing -> pairing.fixture().isFedBy(Feed.KEPT))
                .toList();
        List<Pairing> byes = tournament.lot().shuffled(kept.isEmpty() ? Byes.among(firstRound) : kept);
        Function<Pairing, Tournament> placed = bye -> tournament.replacing(Byes.filled(bye, entry));
        // Only the counts are kept, since a large bracket has hundreds of byes.
        Map<Pairing, Integer> ready = byes.stream()
                .collect(toMap(bye -> bye, bye -> placed.apply(bye).ready().size()));
        return byes.stream()
                .sorted(comparing(ready::get, Comparator.reverseOrder()))
                .map(placed);
    }

    @Override
    public Comparator<Entry> rank(Tournament tournament) {
        return new BracketPlaces(tournament);
    }

    @Override
    public Map<Integer, Integer> surePlaces(Tournament tournament) {
        return BracketPlaces.atWorst(tournament);
    }

    @Override
    public boolean hasTable() {
        return false;
    }

    @Override
    public boolean canBecome(Stage next, Tournament tournament) {
        return next instanceof Stage.Bracket;
    }
}
