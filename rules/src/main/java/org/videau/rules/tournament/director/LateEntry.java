package org.videau.rules.tournament.director;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;
import org.videau.rules.tournament.swiss.SwissRound;

/** Finds a place for someone who arrives after the draw, without disturbing any result. */
final class LateEntry {
    private LateEntry() {}

    static Tournament admit(Tournament before, Entrant entrant) {
        if (before.rounds(Flight.PLAY_OFF) > 0 || (before.settings().hasCut() && before.rounds(Flight.MAIN) > 0)) {
            throw new RefusedException("late.afterQualifying", entrant.name());
        }
        List<Entry> entries = new ArrayList<>(before.entries());
        Feed newcomer = Feed.entry(Entries.append(entries, entrant).id());
        Tournament tournament = before.withEntries(entries);
        Stage first = tournament.settings().firstStage();
        Optional<Tournament> placed = first instanceof Stage.Bracket
                ? intoBracket(tournament, newcomer)
                : first instanceof Stage.RoundRobin ? intoGroup(tournament, newcomer) : intoSwiss(tournament, newcomer);
        return placed.orElseThrow(() -> new RefusedException("late.noFreeBye", entrant.name()));
    }

    /** Of the free byes, one that takes nobody away from a match that may have begun. */
    private static Optional<Tournament> intoBracket(Tournament tournament, Feed newcomer) {
        return tournament.lot().shuffled(byes(tournament.pairings(new Round(Flight.MAIN, 1)))).stream()
                .map(bye -> tournament.replacing(filled(bye, newcomer)))
                .filter(next -> Results.lostSince(tournament, next).isEmpty())
                .max(comparingInt(next -> next.ready().size()));
    }

    /** A group with an odd number of players has a bye in every round, and the newcomer takes them all. */
    private static Optional<Tournament> intoGroup(Tournament tournament, Feed newcomer) {
        List<Pairing> byes = byes(tournament.pairings(Flight.GROUP));
        return byes.stream()
                .findFirst()
                .map(first -> tournament.replacing(byes.stream()
                        .filter(bye -> bye.fixture().group() == first.fixture().group())
                        .map(bye -> filled(bye, newcomer))
                        .toArray(Fixture[]::new)));
    }

    /** While a round is on: against whoever has the bye, or another latecomer. Otherwise from the next round. */
    private static Optional<Tournament> intoSwiss(Tournament tournament, Feed newcomer) {
        Round round = new Round(Flight.SWISS, tournament.rounds(Flight.SWISS));
        List<Pairing> current = tournament.pairings(round);
        if (current.stream().anyMatch(Pairing::isPlayable)) {
            Set<Integer> stillIn =
                    SwissRound.stillIn(tournament).stream().map(Entry::id).collect(toSet());
            Optional<Pairing> bye = byes(current).stream()
                    .filter(pairing -> stillIn.containsAll(pairing.entries()))
                    .findFirst();
            if (bye.isPresent()) {
                return Optional.of(tournament.replacing(filled(bye.get(), newcomer)));
            }
            Optional<Entry> waiting = SwissRound.stillIn(tournament).stream()
                    .filter(entry -> entry.id() != newcomer.source()
                            && !entry.excusedRounds().contains(round.number()))
                    .filter(entry -> current.stream().noneMatch(pairing -> pairing.involves(entry.id())))
                    .findFirst();
            if (waiting.isPresent()) {
                Wiring wiring = new Wiring(tournament.fixtures());
                wiring.add(round, 0, Feed.entry(waiting.get().id()), newcomer);
                return Optional.of(tournament.withFixtures(wiring.fixtures()));
            }
        }
        boolean decided = SwissRound.stillIn(tournament).size() < 3
                && current.stream().allMatch(Pairing::isSettled)
                && tournament.settings().firstStage() instanceof Stage.SwissLives;
        return Rounds.hasSwissRoundsLeft(tournament) && !decided ? Optional.of(tournament) : Optional.empty();
    }

    private static List<Pairing> byes(List<Pairing> pairings) {
        return pairings.stream()
                .filter(pairing -> pairing.state() == Pairing.State.BYE)
                .toList();
    }

    private static Fixture filled(Pairing bye, Feed newcomer) {
        Fixture fixture = bye.fixture();
        return fixture.a().equals(Feed.NOBODY)
                ? fixture.fedBy(newcomer, fixture.b())
                : fixture.fedBy(fixture.a(), newcomer);
    }
}
