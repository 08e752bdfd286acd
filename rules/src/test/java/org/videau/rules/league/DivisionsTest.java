package org.videau.rules.league;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fields;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;

class DivisionsTest {
    private static final int SEASONS = 6;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void overSeveralSeasonsEveryoneIsInOneDivisionAndMovesAsTheLinesSaid(long seed) {
        SeededRandom random = new SeededRandom(seed);
        AtomicInteger people = new AtomicInteger();
        Supplier<Entrant> newcomer = () -> Fields.entrant(people.incrementAndGet());
        int moves = 1 + random.below(2);
        List<List<Entrant>> fields = Stream.generate(() ->
                        Stream.generate(newcomer).limit(4 + random.below(3)).toList())
                .limit(2 + random.below(3))
                .toList();
        for (int count = 0; count < SEASONS; count++) {
            Divisions season = new Divisions(
                    fields.stream().map(field -> play(field, random)).toList(), moves);
            Set<Long> leavers = fields.stream()
                    .flatMap(List::stream)
                    .map(Entrant::person)
                    .filter(person -> random.chance(0.1))
                    .collect(toSet());
            List<Entrant> newcomers =
                    Stream.generate(newcomer).limit(leavers.size() + 2L).toList();

            fields = season.next(leavers, newcomers);

            assertThat(fields.get(fields.size() - 1)).containsAll(newcomers);
            assertThat(fields.stream().flatMap(List::stream).map(Entrant::person))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    season.all().stream()
                                            .flatMap(division -> division.activeEntries().stream())
                                            .map(Entry::person)
                                            .filter(person -> !leavers.contains(person)),
                                    newcomers.stream().map(Entrant::person))
                            .toList());
            for (int division = 0; division < fields.size(); division++) {
                checkMoves(season, division, fields);
            }
        }
    }

    private static void checkMoves(Divisions season, int division, List<List<Entrant>> next) {
        List<Standing> table = Divisions.table(season.all().get(division));
        int last = -1;
        for (int place = 0; place < table.size(); place++) {
            Entrant entrant = table.get(place).entry().asEntrant();
            OptionalInt to = IntStream.range(0, next.size())
                    .filter(index -> next.get(index).contains(entrant))
                    .findFirst();
            if (to.isPresent()) {
                int step = to.getAsInt() - division;
                // Only a place that someone has left takes one more up, and never past a better-placed player.
                assertThat(step)
                        .isGreaterThanOrEqualTo(last)
                        .isIn(
                                switch (season.moveAt(division, place)) {
                                    case UP -> List.of(-1);
                                    case DOWN -> List.of(1);
                                    case STAY ->
                                        division > 0
                                                        && next.get(division - 1)
                                                                        .size()
                                                                <= season.all()
                                                                        .get(division - 1)
                                                                        .entries()
                                                                        .size()
                                                ? List.of(-1, 0)
                                                : List.of(0);
                                });
                last = step;
            }
        }
    }

    /** Some withdraw, and some matches are never played. */
    private static Tournament play(List<Entrant> field, SeededRandom random) {
        Tournament division = Rounds.draw(Entries.enter(
                Tournament.create(
                        Format.ROUND_ROBIN.settings(7).with(new TablePoints(3, 0, 1, 0, random.chance(0.5))),
                        random.below(1000)),
                field));
        for (Pairing match : division.pairings()) {
            if (match.isPlayable() && random.chance(0.8)) {
                division = Results.record(division, match.id(), Outcome.win(random.pick(match.entries())));
            }
        }
        if (random.chance(0.2)) {
            division =
                    Entries.withdraw(division, random.pick(division.entries()).id());
        }
        division = Deadlines.close(division, random.chance(0.5));
        assertThat(Rounds.isFinished(division)).isTrue();
        return division;
    }
}
