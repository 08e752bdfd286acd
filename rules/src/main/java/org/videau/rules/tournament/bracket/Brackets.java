package org.videau.rules.tournament.bracket;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** Knockout, consolation, last chance and double elimination: one main flight, and different ways to wire its losers. */
public final class Brackets {
    private static final int CROWD = 16;

    private Brackets() {}

    /** The tournament with its bracket. {@code seeds} go to the main and {@code rest} to the consolation, best first. */
    public static Tournament draw(Tournament tournament, List<Entry> seeds, List<Entry> rest) {
        return draw(tournament, seeds, rest, 0);
    }

    /** With places {@code kept} in the main for re-entries. */
    public static Tournament draw(Tournament tournament, List<Entry> seeds, List<Entry> rest, int kept) {
        Wiring wiring = new Wiring(tournament.fixtures());
        FlightWiring.wire(wiring, Flight.MAIN, List.of(SeedOrder.feeds(seeds, kept, 0)));
        Settings settings = tournament.settings();
        Lengths lengths = settings.lengths();
        for (int round = 1;
                lengths.crowded() > 0 && SeedOrder.size(seeds.size() + kept) >> (round - 1) > CROWD;
                round++) {
            lengths = lengths.with(new Round(Flight.MAIN, round), lengths.crowded());
        }
        wireLowerFlights(wiring, settings.bracket().orElseThrow(), rest);
        return new Tournament(settings.with(lengths), tournament.seed(), tournament.entries(), wiring.fixtures());
    }

    /** Keeps the main as it is, and wires what lies below it afresh for the bracket that the settings now name. */
    public static Tournament rewire(Tournament tournament) {
        List<Fixture> old = tournament.fixtures();
        List<Pairing> main = tournament.pairings(Flight.MAIN);
        Wiring wiring = new Wiring(old.subList(0, main.get(main.size() - 1).id()));
        wireLowerFlights(wiring, tournament.settings().bracket().orElseThrow(), List.of());
        List<Fixture> next = new ArrayList<>(wiring.fixtures());
        for (Fixture kept : old.subList(0, Math.min(old.size(), next.size()))) {
            Fixture fresh = next.get(kept.id() - 1);
            if (fresh.round().equals(kept.round())
                    && fresh.a().equals(kept.a())
                    && fresh.b().equals(kept.b())) {
                next.set(kept.id() - 1, kept);
            }
        }
        return tournament.withFixtures(next);
    }

    private static void wireLowerFlights(Wiring wiring, Stage.Bracket bracket, List<Entry> rest) {
        List<List<Feed>> losers = losers(wiring, Flight.MAIN);
        Runnable wire = switch (bracket.kind()) {
            case KNOCKOUT -> () -> wireKnockout(wiring, (Stage.Knockout) bracket, losers, rest);
            case CONSOLATION -> () -> wireConsolation(wiring, (Stage.Consolation) bracket, losers, rest);
            case DOUBLE_ELIMINATION ->
                () -> wireDoubleElimination(wiring, (Stage.DoubleElimination) bracket, losers, rest);
            case ROUND_ROBIN, SWISS, SWISS_LIVES -> throw new IllegalArgumentException(bracket + " is no bracket");
        };
        wire.run();
    }

    private static void wireKnockout(Wiring wiring, Stage.Knockout stage, List<List<Feed>> losers, List<Entry> rest) {
        if (stage.thirdPlace() && losers.size() > 1) {
            FlightWiring.wire(wiring, Flight.THIRD_PLACE, List.of(losers.get(losers.size() - 2)));
        }
        wireConsolationFlight(wiring, List.of(), rest);
    }

    private static void wireConsolation(
            Wiring wiring, Stage.Consolation stage, List<List<Feed>> losers, List<Entry> rest) {
        int allButTheFinal = losers.size() - 1;
        List<Feed> lines = wiring.fixtures().stream()
                .filter(fixture -> fixture.round().equals(new Round(Flight.MAIN, 1)))
                .flatMap(fixture -> Stream.of(fixture.a(), fixture.b()))
                .toList();
        int dropping = stage.lastDroppingRound() == Stage.AUTOMATIC
                ? allButTheFinal
                : Math.min(allButTheFinal, Math.max(stage.lastDroppingRound(), SeedOrder.lastOpeningRound(lines)));
        wireConsolationFlight(wiring, losers.subList(0, dropping), rest);
        List<List<Feed>> outOfConsolation = losers(wiring, Flight.CONSOLATION);
        if (stage.lastChance() && outOfConsolation.size() > 1) {
            FlightWiring.wire(wiring, Flight.LAST_CHANCE, outOfConsolation.subList(0, outOfConsolation.size() / 2));
        }
    }

    private static void wireDoubleElimination(
            Wiring wiring, Stage.DoubleElimination stage, List<List<Feed>> losers, List<Entry> rest) {
        Feed unbeaten = Feed.winnerOf(losers.get(losers.size() - 1).get(0).source());
        Feed challenger = FlightWiring.wire(wiring, Flight.SECOND_CHANCE, losers);
        int first = wiring.add(new Round(Flight.FINAL, 1), 0, unbeaten, challenger);
        if (stage.secondFinal()) {
            wiring.add(new Round(Flight.FINAL, 2), 0, Feed.winnerOf(first), new Feed(Feed.Kind.FIRST_LOSS, first));
        }
        wireConsolationFlight(wiring, List.of(), rest);
    }

    /** Those who missed the cut start it, and those who drop from the main join them round by round. */
    private static void wireConsolationFlight(Wiring wiring, List<List<Feed>> dropping, List<Entry> rest) {
        List<List<Feed>> waves = new ArrayList<>(dropping);
        if (!rest.isEmpty()) {
            waves.add(
                    0, SeedOrder.feeds(rest, waves.isEmpty() ? 0 : waves.get(0).size()));
        }
        if (!waves.isEmpty()) {
            FlightWiring.wire(wiring, Flight.CONSOLATION, waves);
        }
    }

    /** The losers of each round of a flight, top of the bracket first. */
    private static List<List<Feed>> losers(Wiring wiring, Flight flight) {
        return List.copyOf(wiring.fixtures().stream()
                .filter(fixture -> fixture.flight() == flight)
                .collect(groupingBy(
                        Fixture::round,
                        LinkedHashMap::new,
                        Collectors.mapping(fixture -> Feed.loserOf(fixture.id()), Collectors.toList())))
                .values());
    }
}
