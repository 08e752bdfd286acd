package org.videau.rules.tournament.bracket;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** One main flight, and the different ways to wire its losers. */
public final class Brackets {
    private static final int CROWD = 16;

    private Brackets() {}

    /** The tournament with its brackets. Each flight starts with its {@code seeds}, best first, and the main with places {@code kept} for re-entries. */
    public static Tournament draw(Tournament tournament, Map<Flight, List<Entry>> seeds, int kept) {
        Wiring wiring = new Wiring(tournament.fixtures());
        List<Feed> lines = SeedOrder.feeds(seeds.getOrDefault(Flight.MAIN, List.of()), kept, 0);
        Settings settings = tournament.settings();
        new FlightWiring(wiring, Flight.MAIN, lines, 0).reduceTo(lines.size() / 2);
        complete(wiring, settings.bracket().orElseThrow(), seeds);
        Lengths lengths = settings.lengths();
        int rounds = Exits.of(wiring, Flight.MAIN).size();
        for (int number = 1; lengths.crowded() > 0 && lines.size() >> (number - 1) > CROWD; number++) {
            Round round = new Round(Flight.MAIN, number);
            lengths = lengths.isCountedBack(round, rounds) ? lengths : lengths.with(round, lengths.crowded());
        }
        return new Tournament(settings.with(lengths), tournament.seed(), tournament.entries(), wiring.fixtures());
    }

    /** Keeps the main as it is, and wires what lies below it afresh for the bracket that the settings now name. */
    public static Tournament rewire(Tournament tournament) {
        List<Fixture> old = tournament.fixtures();
        Stage.Bracket bracket = tournament.settings().bracket().orElseThrow();
        Exits main = Exits.of(new Wiring(old), Flight.MAIN);
        List<Fixture> last = main.rounds().stream()
                .filter(round -> round.size() >= survivors(bracket, main))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        Wiring wiring = new Wiring(old.subList(0, last.get(last.size() - 1).id()));
        complete(wiring, bracket, Map.of());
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

    /** The last rounds of the main, and all that lies below it. */
    private static void complete(Wiring wiring, Stage.Bracket bracket, Map<Flight, List<Entry>> seeds) {
        Exits begun = Exits.of(wiring, Flight.MAIN);
        new FlightWiring(wiring, Flight.MAIN, begun.survivors(), begun.size()).reduceTo(survivors(bracket, begun));
        Exits main = Exits.of(wiring, Flight.MAIN);
        if (bracket instanceof Stage.Knockout knockout && knockout.thirdPlace() && main.size() > 1) {
            FlightWiring.wire(wiring, Flight.THIRD_PLACE, List.of(main.losers().get(main.size() - 2)));
        }
        if (bracket.flights().contains(Flight.SECOND_CHANCE)) {
            wireSecondChance(wiring, main);
        }
        if (bracket instanceof Stage.DoubleElimination twice && twice.secondFinal()) {
            int first = wiring.fixtures().size();
            wiring.add(new Round(Flight.FINAL, 2), 0, Feed.winnerOf(first), new Feed(Feed.Kind.FIRST_LOSS, first));
        }
        wireBelow(
                wiring,
                bracket instanceof Stage.Merging ? Exits.of(wiring, Flight.SECOND_CHANCE) : main.beforeTheFinal(),
                bracket.below().orElse(Stage.Consolation.of(Intake.NOBODY, false)),
                seeds);
    }

    /** The main plays two rounds at least before a merge, so that the second chance has to be won. */
    private static int survivors(Stage.Bracket bracket, Exits main) {
        return bracket instanceof Stage.Merging merging
                ? Math.max(1, Math.min(merging.survivors(), main.rounds().get(0).size() / 2))
                : 1;
    }

    /** Each survivor of the main meets one from the other half of the draw, whom they cannot have played. */
    private static void wireSecondChance(Wiring wiring, Exits main) {
        List<Feed> unbeaten = main.survivors();
        List<Feed> challengers =
                new ArrayList<>(FlightWiring.wire(wiring, Flight.SECOND_CHANCE, main.losers(), unbeaten.size()));
        Collections.rotate(challengers, challengers.size() / 2);
        FlightWiring.wire(
                wiring,
                Flight.FINAL,
                List.of(IntStream.range(0, unbeaten.size())
                        .boxed()
                        .flatMap(line -> Stream.of(unbeaten.get(line), challengers.get(line)))
                        .toList()));
    }

    private static void wireBelow(Wiring wiring, Exits above, Stage.Consolation stage, Map<Flight, List<Entry>> seeds) {
        wireLowerFlight(wiring, Flight.CONSOLATION, above.takenBy(stage.intake(), above.size()), seeds);
        List<List<Feed>> dropping = new ArrayList<>();
        if (stage.lastChance()) {
            Exits consolation = Exits.of(wiring, Flight.CONSOLATION);
            dropping.addAll(consolation.beforeTheFinal().takenBy(stage.lastChanceIntake(), consolation.size() / 2));
            dropping.addAll(above.takenAfter(stage.intake(), stage.lastChanceFromMain()));
            dropping.sort(comparingInt(wave -> -wave.size()));
        }
        wireLowerFlight(wiring, Flight.LAST_CHANCE, dropping, seeds);
    }

    /** Those whom the cut sends there start it, and those who drop join them round by round. */
    private static void wireLowerFlight(
            Wiring wiring, Flight flight, List<List<Feed>> dropping, Map<Flight, List<Entry>> seeds) {
        List<List<Feed>> waves = new ArrayList<>(dropping);
        if (seeds.containsKey(flight)) {
            waves.add(
                    0,
                    SeedOrder.feeds(
                            seeds.get(flight),
                            0,
                            waves.isEmpty() ? 0 : waves.get(0).size()));
        }
        FlightWiring.wire(wiring, flight, waves);
    }
}
