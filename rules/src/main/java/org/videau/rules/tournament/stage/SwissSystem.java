package org.videau.rules.tournament.stage;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** What the kinds of Swiss share: rounds drawn one at a time, between players on the same score. */
sealed interface SwissSystem extends StageRules permits SwissRules, SwissLivesRules, SwissToWinsRules {

    /** What players are paired by. */
    int score(Tally tally);

    /** Whether a latecomer who waits for the next round will get one. */
    boolean willPairAgain(Tournament tournament);

    /** Whether a round is held for the one player who is left. */
    default boolean givesALoneBye(Tournament tournament) {
        return false;
    }

    @Override
    default Tournament draw(Tournament tournament) {
        return SwissPairing.pair(tournament, this);
    }

    /** While a round is on: against whoever has the bye, or another latecomer. Otherwise from the next round. */
    @Override
    default Stream<Tournament> admit(Tournament tournament, int entry) {
        Round round = new Round(Flight.SWISS, tournament.rounds(Flight.SWISS));
        List<Pairing> current = tournament.pairings(round);
        if (current.stream().anyMatch(Pairing::isPlayable)) {
            List<Entry> stillIn = stillIn(tournament);
            Set<Integer> ids = stillIn.stream().map(Entry::id).collect(toSet());
            Optional<Pairing> bye = Byes.among(current).stream()
                    .filter(pairing -> ids.containsAll(pairing.entries()))
                    .findFirst();
            if (bye.isPresent()) {
                return Stream.of(tournament.replacing(Byes.filled(bye.get(), entry)));
            }
            Optional<Entry> waiting = stillIn.stream()
                    .filter(other ->
                            other.id() != entry && !other.excusedRounds().contains(round.number()))
                    .filter(other -> current.stream().noneMatch(pairing -> pairing.involves(other.id())))
                    .findFirst();
            if (waiting.isPresent()) {
                Wiring wiring = new Wiring(tournament.fixtures());
                wiring.add(round, 0, Feed.entry(waiting.get().id()), Feed.entry(entry));
                return Stream.of(tournament.withFixtures(wiring.fixtures()));
            }
        }
        return willPairAgain(tournament) ? Stream.of(tournament) : Stream.empty();
    }

    @Override
    default boolean hasTable() {
        return true;
    }
}
