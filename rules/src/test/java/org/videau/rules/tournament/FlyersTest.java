package org.videau.rules.tournament;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.director.Setup;
import org.videau.rules.tournament.standings.Standings;
import org.videau.rules.tournament.terms.Outline;
import org.videau.rules.tournament.terms.TermsReader;

class FlyersTest {
    private static final int LARGEST = 70;

    @ParameterizedTest
    @MethodSource("org.videau.rules.tournament.RealNightTest#formats")
    void nobodyGetsFewerMatchesThanTheDiagramGuarantees(Settings settings) {
        for (int players = 2;
                players <= (settings.firstStage().equals(new Stage.RoundRobin(1, false)) ? 12 : LARGEST);
                players++) {
            int guaranteed = Outline.of(settings, players).guaranteed();
            for (int night = 0; night < (players < 14 ? 12 : 1); night++) {
                assertThat(Standings.of(played(settings, players, night)))
                        .as("%d players, night %d", players, night)
                        .allSatisfy(
                                line -> assertThat(line.wins() + line.losses()).isGreaterThanOrEqualTo(guaranteed));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "format=knockout, 12, 1",
        "format=consolation, 12, 2",
        "format=consolation, 3, 1",
        "format=consolation intake=1, 12, 1",
        "format=consolation intake=1, 16, 2",
        "format=last-chance lastChanceIntake=all, 16, 3",
        "format=double-elimination, 11, 2",
        "format=merging, 21, 2",
        "format=round-robin returnMatches=true, 5, 8",
        "format=swiss rounds=4, 15, 3",
        "format=swiss-knockout rounds=4 rest=true, 64, 5",
        "format=swiss-knockout wins=3, 32, 3",
        "format=swiss-knockout wins=3 rest=true, 32, 4"
    })
    void theGuaranteeIsWhatAFlyerWouldSay(String terms, int players, int matches) {
        assertThat(Outline.of(Flyers.of(terms), players).guaranteed()).isEqualTo(matches);
    }

    @Test
    void theConsolationTakesExactlyThoseWhoLoseTheirFirstMatch() {
        Settings settings = Flyers.of("format=consolation intake=first-match");
        for (int players = 4; players <= LARGEST; players++) {
            Tournament end = played(settings, players, 1);
            Set<Integer> started = new HashSet<>();
            Set<Integer> beatenAtOnce = new HashSet<>();
            end.pairings(Flight.MAIN).stream()
                    .filter(match -> match.result().isPresent())
                    .forEach(match -> match.entries().stream()
                            .filter(started::add)
                            .filter(match.loser()::holds)
                            .forEach(beatenAtOnce::add));

            assertThat(playersOf(end, Flight.CONSOLATION)).isEqualTo(beatenAtOnce);
            assertThat(Outline.of(settings, players).guaranteed())
                    .as("%d players", players)
                    .isEqualTo(2);
        }
    }

    @Test
    void aWalkoverFromSomeoneWhoLeftIsNoFirstMatch() {
        Tournament drawn = Entries.withdraw(Fields.seeded(8, Stage.Consolation.of(Intake.FIRST_MATCH, false)), 8);

        assertThat(playersOf(Fields.win(Fields.win(drawn, 4, 5), 4, 1), Flight.CONSOLATION))
                .containsOnly(1, 5);
    }

    @Test
    void whoeverTheConsolationDoesNotTakeGoesToTheLastChanceAndKeepsTheirPlace() {
        Tournament end = Fields.favouritesWin(
                Fields.seeded(8, new Stage.Consolation(new Intake(1), true, Intake.NOBODY, Intake.ALL)));

        assertThat(playersOf(end, Flight.LAST_CHANCE)).containsOnly(3, 4);
        assertThat(Standings.of(end))
                .extracting(line -> line.rank() + " " + line.entry().name())
                .startsWith("1 P1", "2 P2", "3 P3", "3 P4", "5 P5");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 8})
    void flightsMergeWithoutARematch(int survivors) {
        for (int players = 5; players <= LARGEST; players++) {
            Tournament end = played(Flyers.of("format=merging survivors=" + survivors), players, survivors);
            List<Pairing> merged = end.pairings(new Round(Flight.FINAL, 1));

            assertThat(merged).hasSize(Math.min(survivors, Integer.highestOneBit(players - 1) / 2));
            assertThat(merged)
                    .as("%d players", players)
                    .allMatch(match -> match.entries().size() == 2
                            && end.pairings().subList(0, match.id() - 1).stream()
                                    .noneMatch(earlier -> earlier.entries().containsAll(match.entries())));
        }
    }

    @Test
    void everyoneLeavesASwissByWinsAtTheirLastWinOrLoss() {
        for (int players = 2; players <= LARGEST; players++) {
            Tournament end = played(Flyers.of("format=swiss-knockout wins=3 losses=2"), players, 1);
            IntFunction<Tally> tallies = Tally.of(end);
            Set<Integer> through = playersOf(end, Flight.MAIN);
            for (Entry entry : end.entries()) {
                Tally tally = tallies.apply(entry.id());
                assertThat(tally.winsAndByes() + "-" + tally.losses())
                        .as("%d players", players)
                        .matches(through.contains(entry.id()) ? "3-[01]" : "[012]-2");
            }
        }
    }

    @Test
    void aLatecomerWhoCanNoLongerQualifyIsOnlyTakenIfTheOthersPlayOn() {
        Function<String, Tournament> inRoundTwo =
                terms -> Rounds.advance(Fields.favouritesWin(Rounds.draw(Fields.entered(8, Flyers.of(terms), 1))));

        assertThatThrownBy(() -> Fields.late(inRoundTwo.apply("format=swiss-knockout wins=2"), 9))
                .hasMessageContaining("P9");
        assertThat(playersOf(
                        playedOn(Fields.late(inRoundTwo.apply("format=swiss-knockout wins=2 rest=true"), 9), 1),
                        Flight.CONSOLATION))
                .contains(9);
    }

    @Test
    void lengthsCountedBackCanChangeAfterTheDrawButNotForARoundThatHasStarted() {
        Tournament begun = Fields.win(Fields.seeded(8, new Stage.Knockout(false)), 1, 8);
        Tournament changed = Setup.change(
                begun, begun.settings().with(Lengths.all(7).withFromFinal(Flight.MAIN, List.of(13, 11, 9))));

        assertThat(Stream.of(1, 2, 3).map(round -> changed.length(new Round(Flight.MAIN, round))))
                .containsExactly(7, 11, 13);
    }

    @Test
    void aKnockoutCanBecomeAMergeAndBackWhileItsLastRoundsAreUnplayed() {
        Tournament begun = Fields.win(Fields.seeded(16, new Stage.Knockout(false)), 1, 16);
        Tournament merged = Setup.change(begun, begun.settings().withStages(List.of(new Stage.Merging(4, null))));

        assertThat(Stream.of(Flight.MAIN, Flight.SECOND_CHANCE, Flight.FINAL).map(merged::rounds))
                .containsExactly(2, 2, 3);
        assertThat(Setup.change(merged, begun.settings()).pairings()).isEqualTo(begun.pairings());
    }

    @ParameterizedTest
    @MethodSource("org.videau.rules.tournament.RealNightTest#formats")
    void termsSayAllThatSettingsDo(Settings settings) {
        assertThat(TermsReader.amend(settings, Map.of())).isEqualTo(settings);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "format=knockout wins=3 | “wins” is not an option",
                "format=consolation intake=second | “second” does not say who drops",
                "format=swiss-knockout wins=3 rounds=2 | at least as many rounds",
                "format=swiss-knockout wins=3 rest=true second=3 | fewer wins",
                "format=merging survivors=3 | not 3",
                "format=knockout matchLength=7.5 | not “7.5”",
                "format=knockout main.fromFinal=9,0 | 0 points",
                "format=consolation main.name=Or consolation.name=or | a name of its own",
                "format=knockout thirdPlace=oui | true, false",
                "matchLength=7 | no “format”"
            })
    void wrongTermsAreRefusedWithTheirCause(String terms, String cause) {
        assertThatThrownBy(() -> Flyers.of(terms))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }

    private static Set<Integer> playersOf(Tournament tournament, Flight flight) {
        return tournament.pairings(flight).stream()
                .flatMap(match -> match.entries().stream())
                .collect(toSet());
    }

    private static Tournament played(Settings settings, int players, int night) {
        return playedOn(Fields.entered(players, settings, night), night);
    }

    private static Tournament playedOn(Tournament start, int night) {
        SeededRandom random = SeededRandom.forItem(start.entries().size(), night);
        Tournament tournament = start;
        while (!Rounds.isFinished(tournament)) {
            tournament = tournament.ready().isEmpty()
                    ? Rounds.advance(tournament)
                    : Results.recordAll(
                            tournament,
                            tournament.ready().stream()
                                    .collect(toMap(Pairing::id, match -> Outcome.win(random.pick(match.entries())))));
        }
        return tournament;
    }
}
