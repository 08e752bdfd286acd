package org.videau.rules.tournament;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

class SwissTest {

    @Property(tries = 400, seed = "12")
    void noPairingHasFewerRematchesThanOurs(@ForAll @IntRange(min = 2, max = 10) int players, @ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Stage stage = seed % 2 == 0 ? new Stage.Swiss(players - 1) : new Stage.SwissLives(4);
        Tournament tournament = Fields.entered(
                players, Settings.of(5, stage).with(new DrawRules(DrawRules.Seeding.RANDOM, true)), seed);
        while (!Rounds.isFinished(tournament)) {
            Tournament paired = Rounds.advance(tournament);
            List<Pairing> round = paired.pairings(new Round(Flight.SWISS, paired.rounds(Flight.SWISS)));
            List<Integer> field = round.stream()
                    .flatMap(pairing -> pairing.entries().stream())
                    .toList();
            assertThat(round.stream().filter(paired::isRematch).count()).isEqualTo(fewestRematches(tournament, field));
            tournament = Results.recordAll(
                    paired,
                    paired.ready().stream()
                            .collect(toMap(Pairing::id, pairing -> Outcome.win(random.pick(pairing.entries())))));
        }
    }

    private static long fewestRematches(Tournament before, List<Integer> field) {
        if (field.size() < 2) {
            return 0;
        }
        int first = field.get(0);
        long fewest = field.size() % 2 == 1 ? fewestRematches(before, field.subList(1, field.size())) : Long.MAX_VALUE;
        for (int other : field.subList(1, field.size())) {
            boolean met =
                    before.pairings().stream().anyMatch(pairing -> pairing.involves(first) && pairing.involves(other));
            fewest = fewest == 0
                    ? 0
                    : Math.min(
                            fewest,
                            (met ? 1 : 0)
                                    + fewestRematches(
                                            before,
                                            field.stream()
                                                    .filter(id -> id != first && id != other)
                                                    .toList()));
        }
        return fewest;
    }

    @Test
    void aSeededFirstRoundSetsTheTopHalfAgainstTheBottom() {
        assertThat(Fields.seeded(7, new Stage.Swiss(3)).pairings())
                .extracting(Pairing::entries)
                .containsExactly(List.of(1, 4), List.of(2, 5), List.of(3, 6), List.of(7));
    }

    @Test
    void winnersMeetWinners() {
        Tournament second = Rounds.advance(Fields.favouritesWin(Fields.seeded(16, new Stage.Swiss(3))));
        assertThat(second.ready())
                .allMatch(pairing ->
                        pairing.entries().get(0) <= 8 == pairing.entries().get(1) <= 8);
    }

    @Property(tries = 60, seed = "13")
    void clubsAreKeptApartInEveryKindOfDraw(@ForAll long seed) {
        for (Stage stage : List.of(new Stage.Swiss(3), new Stage.Knockout(false), new Stage.RoundRobin(4, false))) {
            Tournament drawn = Rounds.draw(Fields.entered(
                    16, Settings.of(5, stage).with(new DrawRules(DrawRules.Seeding.RANDOM, true)), seed));
            assertThat(drawn.pairings())
                    .noneMatch(pairing -> pairing.isPlayable()
                            && pairing.entries().get(0) % 4 == pairing.entries().get(1) % 4);
        }
    }

    @Property(tries = 200, seed = "14")
    void fourGroupsOfQualifiersAreAlwaysSpreadOverTheQuarters(@ForAll long seed) {
        Settings settings = Settings.of(5, new Stage.RoundRobin(4, false), new Stage.Knockout(false))
                .with(Cut.byPlace(4, false, false));
        Tournament cut = Rounds.advance(Fields.favouritesWin(Rounds.draw(Fields.entered(16, settings, seed))));
        List<Integer> groups = cut.ready().stream()
                .flatMap(pairing -> pairing.entries().stream())
                .map(id -> Tally.of(cut).apply(id).group())
                .toList();
        IntStream.range(0, 4)
                .forEach(quarter ->
                        assertThat(groups.subList(4 * quarter, 4 * quarter + 4)).doesNotHaveDuplicates());
    }

    @Property(tries = 150, seed = "15")
    void noPairingWithoutARematchHasCloserScoresThanOurs(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Tournament tournament = Fields.entered(12, Settings.of(5, new Stage.Swiss(4)), seed);
        while (!Rounds.isFinished(tournament)) {
            IntFunction<Tally> tallies = Tally.of(tournament);
            Tournament paired = Rounds.advance(tournament);
            assertThat(paired.ready().stream()
                            .mapToInt(pairing -> squaredGap(
                                    tallies,
                                    pairing.entries().get(0),
                                    pairing.entries().get(1)))
                            .sum())
                    .isEqualTo(closest(
                            tallies, IntStream.rangeClosed(1, 12).boxed().toList()));
            tournament = Results.recordAll(
                    paired,
                    paired.ready().stream()
                            .collect(toMap(Pairing::id, pairing -> Outcome.win(random.pick(pairing.entries())))));
        }
    }

    private static int closest(IntFunction<Tally> tallies, List<Integer> field) {
        int best = field.isEmpty() ? 0 : 1000;
        for (int index = 1; index < field.size() && best > 0; index++) {
            int first = field.get(0);
            int other = field.get(index);
            if (!tallies.apply(first).hasMet(other) && squaredGap(tallies, first, other) < best) {
                best = Math.min(
                        best,
                        squaredGap(tallies, first, other)
                                + closest(
                                        tallies,
                                        field.stream()
                                                .filter(id -> id != first && id != other)
                                                .toList()));
            }
        }
        return best;
    }

    private static int squaredGap(IntFunction<Tally> tallies, int first, int second) {
        int gap = tallies.apply(first).points() - tallies.apply(second).points();
        return gap * gap;
    }

    @Property(tries = 60, seed = "16")
    void theByeGoesToTheLowestScoreAmongThoseWithoutOne(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Tournament tournament = Fields.entered(21, Settings.of(5, new Stage.Swiss(5)), seed);
        while (!Rounds.isFinished(tournament)) {
            IntFunction<Tally> tallies = Tally.of(tournament);
            Tournament paired = Rounds.advance(tournament);
            Tally bye = tallies.apply(
                    paired.pairing(paired.pairings().size()).entries().get(0));
            assertThat(bye.byes()).isZero();
            assertThat(IntStream.rangeClosed(1, 21).mapToObj(tallies))
                    .noneMatch(other -> other.byes() == 0 && other.points() < bye.points());
            tournament = Results.recordAll(
                    paired,
                    paired.ready().stream()
                            .collect(toMap(Pairing::id, pairing -> Outcome.win(random.pick(pairing.entries())))));
        }
    }

    @Property(tries = 20, seed = "17")
    void twoLargeClubsMeetOnlyEachOther(@ForAll long seed) {
        Tournament entered = Entries.enter(
                Tournament.create(
                        Settings.of(5, new Stage.Swiss(3)).with(new DrawRules(DrawRules.Seeding.RANDOM, true)), seed),
                IntStream.rangeClosed(1, 30)
                        .mapToObj(number -> new Entrant(number, "P" + number, "Club " + number % 2, 1500))
                        .toList());
        assertThat(Fields.ready(Rounds.draw(entered))).allMatch(pair -> (pair.get(0) + pair.get(1)) % 2 == 1);
    }
}
