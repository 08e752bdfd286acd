package org.videau.rules.tournament;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Pairings;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Every format at every small size, with whatever can happen on a real night happening at random. */
class RealNightTest {

    static Stream<Settings> formats() {
        return Stream.concat(classics(), Flyers.all());
    }

    static Stream<Settings> classics() {
        Stage swiss = new Stage.Swiss(Stage.AUTOMATIC);
        Stage groups = new Stage.RoundRobin(Stage.AUTOMATIC, false);
        return Stream.concat(
                Arrays.stream(Format.values()).map(format -> format.settings(5)),
                Stream.of(
                        Settings.of(5, new Stage.Knockout(true)).with(new DrawRules(DrawRules.Seeding.RATING, true)),
                        Settings.of(5, Stage.Consolation.of(Intake.FIRST_MATCH, true)),
                        Settings.of(5, new Stage.DoubleElimination(false)),
                        Settings.of(5, new Stage.RoundRobin(Stage.AUTOMATIC, true))
                                .withTieBreaks(List.of(TieBreak.values())),
                        Settings.of(5, new Stage.SwissLives(4)).with(new DrawRules(DrawRules.Seeding.RATING, true)),
                        Settings.of(5, swiss, Stage.Consolation.of(Intake.USUAL, true))
                                .with(Cut.byPlace(Stage.AUTOMATIC, true, true)),
                        Settings.of(5, groups, new Stage.DoubleElimination(true))
                                .with(Cut.byPlace(2, true, true))));
    }

    @ParameterizedTest
    @MethodSource("classics")
    void everyTournamentEndsWithEveryoneRanked(Settings settings) {
        IntStream.concat(IntStream.rangeClosed(2, 33), IntStream.of(47, 64, 130))
                .filter(players -> players < 40 || !settings.firstStage().equals(new Stage.RoundRobin(1, false)))
                .forEach(players -> new Night(settings, players).run());
    }

    @ParameterizedTest
    @MethodSource("org.videau.rules.tournament.Flyers#all")
    void soDoesEveryFlyersAtEverySize(Settings settings) {
        IntStream.rangeClosed(2, 70).forEach(players -> new Night(settings, players).run());
    }

    @ParameterizedTest
    @EnumSource(value = Format.class, mode = EnumSource.Mode.EXCLUDE, names = "ROUND_ROBIN")
    @Tag("slow")
    void theLargestFieldEnds(Format format) {
        Tournament tournament = Fields.entered(Tournament.MAX_ENTRIES, format.settings(5), 1);
        while (!Rounds.isFinished(tournament)) {
            tournament = tournament.ready().isEmpty()
                    ? Rounds.advance(tournament)
                    : Results.recordAll(
                            tournament,
                            tournament.ready().stream()
                                    .collect(toMap(
                                            Pairing::id, pairing -> Outcome.win(Collections.min(pairing.entries())))));
        }
        assertThat(Standings.of(tournament))
                .hasSize(Tournament.MAX_ENTRIES)
                .first()
                .extracting(standing -> standing.entry().id())
                .isEqualTo(1);
    }

    private static final class Night {
        private final SeededRandom random;
        private final String name;
        private Tournament tournament;
        private int incidents;

        Night(Settings settings, int players) {
            random = SeededRandom.forItem(11, players);
            name = players + " players";
            tournament = Rounds.draw(Fields.entered(players, settings, players));
            incidents = 4 + players / 2;
        }

        void run() {
            for (int steps = 0; !Rounds.isFinished(tournament); steps++) {
                assertThat(steps).as(name).isLessThan(5000);
                if (incidents > 0 && random.chance(0.25)) {
                    incidents--;
                    incident();
                } else if (tournament.ready().isEmpty()) {
                    advance();
                } else {
                    Pairing next = random.pick(tournament.ready());
                    tournament = Results.record(tournament, next.id(), outcome(next));
                }
                assertThat(tournament.ready().stream()
                                .flatMap(pairing -> pairing.entries().stream())
                                .map(id -> tournament.entry(id).person()))
                        .as(name)
                        .doesNotHaveDuplicates();
                assertThat(tournament.ready())
                        .as(name)
                        .allMatch(pairing -> pairing.entries().stream()
                                .allMatch(id -> tournament.entry(id).isActive()));
            }
            List<Standing> standings = Standings.of(tournament);
            assertThat(standings)
                    .as(name)
                    .extracting(Standing::entry)
                    .containsExactlyInAnyOrderElementsOf(tournament.entries());
            assertThat(standings).extracting(Standing::rank).isSorted();
            boolean bracketLeftByAll = tournament.rounds(Flight.MAIN) > 0
                    && standings.get(1).rank() == standings.get(0).rank();
            assertThat(standings.get(0).rank()).isEqualTo(bracketLeftByAll ? 2 : 1);
        }

        private void advance() {
            Tournament before = tournament;
            tournament = Rounds.advance(before);
            int lives = before.settings().firstStage() instanceof Stage.SwissLives format
                    ? format.lives()
                    : Integer.MAX_VALUE;
            tournament.pairings().stream()
                    .skip(before.pairings().size())
                    .flatMap(pairing -> pairing.entries().stream())
                    .forEach(id -> {
                        assertThat(before.entry(id).isActive()).as(name).isTrue();
                        assertThat(before.pairings().stream()
                                        .filter(old -> old.involves(id)
                                                && old.result().isPresent()
                                                && !old.winner().holds(id))
                                        .count())
                                .isLessThan(lives);
                    });
        }

        private Outcome outcome(Pairing pairing) {
            int winner = random.pick(pairing.entries());
            return random.chance(0.9)
                    ? Outcome.win(winner)
                    : random.chance(0.7) ? Outcome.walkover(winner) : Outcome.doubleForfeit();
        }

        private void incident() {
            int entry = random.pick(tournament.entries()).id();
            try {
                tournament = switch (random.below(8)) {
                    case 0 -> Entries.withdraw(tournament, entry);
                    case 1 ->
                        Entries.enter(
                                tournament,
                                List.of(Fields.entrant(tournament.entries().size() + 1)));
                    case 2 -> Entries.rebuy(tournament, entry);
                    case 3 ->
                        Pairings.swap(
                                tournament,
                                entry,
                                random.pick(tournament.entries()).id());
                    case 4 -> Pairings.promote(tournament, entry);
                    default -> correct();
                };
            } catch (RefusedException refusal) {
                assertThat(refusal.getMessage()).contains("P");
            }
        }

        private Tournament correct() {
            List<Pairing> done = tournament.pairings().stream()
                    .filter(pairing -> pairing.result().isPresent())
                    .toList();
            if (done.isEmpty()) {
                return tournament;
            }
            Pairing wrong = random.pick(done);
            Outcome right = outcome(wrong);
            Tournament corrected = Results.record(tournament, wrong.id(), right);
            if (wrong.flight().isBracket()) {
                assertThat(corrected.pairings())
                        .as(name)
                        .isEqualTo(replayed(wrong, right).pairings());
            } else {
                assertThat(Results.reopened(tournament, corrected, wrong.id()))
                        .as(name)
                        .isEmpty();
            }
            return corrected;
        }

        /** The history entered again from the draw, with the right result, leaving out the matches that no longer take place. */
        private Tournament replayed(Pairing wrong, Outcome right) {
            List<Fixture> blank = tournament.fixtures().stream()
                    .map(fixture -> fixture.flight().isBracket() ? fixture.with(null) : fixture)
                    .toList();
            Tournament replay = new Tournament(tournament.settings(), tournament.seed(), tournament.entries(), blank);
            for (Pairing old : tournament.pairings()) {
                Pairing now = replay.pairing(old.id());
                if (old.id() == wrong.id()) {
                    replay = Results.record(replay, old.id(), right);
                } else if (old.flight().isBracket()
                        && old.result().isPresent()
                        && old.entries().equals(now.entries())) {
                    replay = replay.replacing(now.fixture().with(old.fixture().result()));
                }
            }
            return replay;
        }
    }
}
