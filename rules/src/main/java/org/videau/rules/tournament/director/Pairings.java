package org.videau.rules.tournament.director;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standing;

/** Changes by hand to matches that have not been played. */
public final class Pairings {
    private Pairings() {}

    /** The two entries trade places in the round that both are waiting to play. */
    public static Tournament swap(Tournament tournament, int first, int second) {
        for (Pairing one : swappable(tournament, first)) {
            for (Pairing other : swappable(tournament, second)) {
                if (one.id() != other.id() && one.round().equals(other.round())) {
                    Tournament next = tournament.replacing(
                            replaced(one, first, feedOf(other, second)), replaced(other, second, feedOf(one, first)));
                    if (Results.lostSince(tournament, next).isEmpty()) {
                        return next;
                    }
                }
            }
        }
        throw new RefusedException(
                "pairing.cannotSwap",
                tournament.entry(first).name(),
                tournament.entry(second).name());
    }

    /** The entries that this one could trade places with. */
    public static List<Entry> swapCandidates(Tournament tournament, int entry) {
        return swappable(tournament, entry).stream()
                .flatMap(own -> tournament.pairings(own.round()).stream()
                        .filter(other ->
                                other.id() != own.id() && other.result().isEmpty()))
                .flatMap(other -> other.entries().stream())
                .distinct()
                .map(tournament::entry)
                .filter(Entry::isActive)
                .toList();
    }

    /** A handicap, or a penalty for lateness. */
    public static Tournament headStart(Tournament tournament, int fixture, Points score) {
        Pairing pairing = tournament.pairing(fixture);
        if (!pairing.isPlayable()) {
            throw new RefusedException("pairing.notOpen");
        }
        if (Math.min(score.a(), score.b()) < 0 || Math.max(score.a(), score.b()) >= tournament.length(pairing)) {
            throw new RefusedException("option.startingScore");
        }
        return tournament.replacing(pairing.fixture().startingAt(score));
    }

    /** Gives a qualifier's place in the main to the best player of their group who missed the cut. */
    public static Tournament promote(Tournament tournament, int leaving) {
        List<Pairing> firstRound = tournament.pairings(new Round(Flight.MAIN, 1));
        RefusedException refusal = new RefusedException(
                "pairing.cannotPromote", tournament.entry(leaving).name());
        Pairing place = firstRound.stream()
                .filter(pairing -> pairing.involves(leaving))
                .findFirst()
                .orElseThrow(() -> refusal);
        int group = Tally.of(tournament).apply(leaving).group();
        int promoted = Qualification.present(tournament).stream()
                .flatMap(table -> tournament.lot().shuffled(table).stream().sorted(comparingInt(Standing::rank)))
                .filter(standing -> standing.group() == group
                        && firstRound.stream()
                                .noneMatch(pairing ->
                                        pairing.involves(standing.entry().id())))
                .findFirst()
                .orElseThrow(() -> refusal)
                .entry()
                .id();
        Stream<Fixture> vacated = tournament.pairings().stream()
                .filter(pairing -> pairing.flight().isBracket())
                .filter(pairing ->
                        pairing.involves(promoted) && feedOf(pairing, promoted).kind() == Feed.Kind.ENTRY)
                .map(pairing -> replaced(pairing, promoted, Feed.NOBODY));
        Tournament next =
                tournament.replacing(Stream.concat(Stream.of(replaced(place, leaving, Feed.entry(promoted))), vacated)
                        .toArray(Fixture[]::new));
        if (Results.lostSince(tournament, next).stream().anyMatch(Results::wasPlayed)) {
            throw refusal;
        }
        return next;
    }

    /** In a group everyone meets anyway, and a Swiss bye is history once a later round is paired. Latest first. */
    private static List<Pairing> swappable(Tournament tournament, int entry) {
        int swissRound = tournament.rounds(Flight.MAIN) > 0 ? 0 : tournament.rounds(Flight.SWISS);
        return tournament.pairings().stream()
                .filter(pairing -> pairing.involves(entry) && pairing.result().isEmpty())
                .filter(pairing ->
                        pairing.flight().isBracket() || pairing.round().equals(new Round(Flight.SWISS, swissRound)))
                .sorted(comparingInt(pairing -> -pairing.id()))
                .toList();
    }

    private static Feed feedOf(Pairing pairing, int entry) {
        return pairing.a().holds(entry)
                ? pairing.fixture().a()
                : pairing.fixture().b();
    }

    private static Fixture replaced(Pairing pairing, int entry, Feed feed) {
        Fixture fixture = pairing.fixture();
        return pairing.a().holds(entry) ? fixture.fedBy(feed, fixture.b()) : fixture.fedBy(fixture.a(), feed);
    }
}
