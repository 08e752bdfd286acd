package org.videau.rules.team;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Fields;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standings;

class MeetingTest {
    private static final LongFunction<Entrant> ALONE = person -> Fields.entrant((int) person);

    private final Map<List<Integer>, Meeting> meetings = new HashMap<>();
    private Tournament event;

    static Stream<Arguments> everySize() {
        return Stream.of(
                        Format.ROUND_ROBIN,
                        Format.SWISS,
                        Format.KNOCKOUT,
                        Format.SWISS_LIVES,
                        Format.DOUBLE_ELIMINATION)
                .flatMap(format -> IntStream.rangeClosed(2, 17).mapToObj(teams -> Arguments.of(format, teams)));
    }

    @ParameterizedTest
    @MethodSource("everySize")
    void anEventWithForfeitsAndCorrectionsEndsAsItsBoardsSay(Format format, int teams) {
        SeededRandom random = SeededRandom.forItem(teams, format.ordinal());
        int boards = 2 + teams % 3;
        event = drawn(format.settings(5), teams, boards);
        while (!Rounds.isFinished(event)) {
            List<Pairing> played = event.pairings().stream()
                    .filter(pairing -> pairing.result()
                            .filter(result -> result.kind() == Result.Kind.PLAYED)
                            .isPresent())
                    .toList();
            if (event.ready().isEmpty()) {
                event = Rounds.advance(event);
            } else if (random.chance(0.02)) {
                Pairing absent = random.pick(event.ready());
                event = Results.record(event, absent.id(), Outcome.walkover(random.pick(absent.entries())));
            } else {
                playABoard(random.pick(!played.isEmpty() && random.chance(0.1) ? played : event.ready()), random);
            }
        }

        event.pairings()
                .forEach(pairing -> pairing.result()
                        .filter(result -> result.kind() == Result.Kind.PLAYED)
                        .ifPresent(result -> check(pairing, result, boards)));
        if (format == Format.ROUND_ROBIN) {
            IntFunction<Tally> tallies = Tally.of(event);
            assertThat(Standings.of(event).stream()
                            .map(line -> tallies.apply(line.entry().id())))
                    .allSatisfy(tally -> {
                        assertThat(tally.results()).hasSize(teams - 1);
                        assertThat(tally.points()).isEqualTo(2 * tally.wins() + tally.draws());
                    })
                    .extracting(tally -> -1000 * tally.points() - tally.scored())
                    .isSorted();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 9})
    void teamsTakeTurnsAtHome(int teams) {
        event = drawn(Settings.of(5, new Stage.RoundRobin(1, true)), teams, 2);
        List<List<Integer>> fixtures = event.pairings().stream()
                .map(Pairing::entries)
                .filter(two -> two.size() == 2)
                .toList();

        assertThat(fixtures).hasSize(teams * (teams - 1)).doesNotHaveDuplicates();
        event.entries()
                .forEach(team -> assertThat(fixtures.stream()
                                .filter(two -> two.contains(team.id()))
                                .map(two -> two.get(0) == team.id() ? "H" : "A")
                                .collect(joining()))
                        .doesNotContain("HHHH", "AAAA"));
    }

    @Test
    void aBoardWithAResultKeepsItsPlayers() {
        event = drawn(Format.KNOCKOUT.settings(5), 2, 2);
        Meeting open = Meeting.open(event, event.pairing(1), LineUps.NONE, ALONE);
        Meeting begun = new Meeting(Results.record(open.boards(), 1, Outcome.win(1)));
        List<Optional<Long>> players = begun.lineUp(true).players();

        assertRefused(
                () -> begun.with(true, new LineUp(List.of(players.get(1), players.get(0))), ALONE),
                "team.boardPlayed",
                1);
        assertThat(begun.with(true, new LineUp(List.of(players.get(0), Optional.empty())), ALONE)
                        .decider())
                .isPresent();
    }

    /** Counted from the players, and not from the slots. */
    private void check(Pairing pairing, Result result, int boards) {
        Tournament played = meetings.get(keyOf(pairing)).boards();
        List<Boolean> firstWon = played.pairings().stream()
                .flatMap(board -> board.winner().occupant().stream().boxed().filter(any -> board.id() <= boards))
                .map(entry -> event.entry(result.a()).has(played.entry(entry).person()))
                .toList();
        int lead = 2 * Collections.frequency(firstWon, true) - firstWon.size();
        if (lead == 0 && played.pairings().size() > boards) {
            lead = event.entry(result.a())
                            .has(played.entry(played.pairing(boards + 1)
                                            .winner()
                                            .occupant()
                                            .orElseThrow())
                                    .person())
                    ? 1
                    : -1;
        }
        assertThat(result.winner()).isEqualTo(lead == 0 ? Result.NOBODY : lead > 0 ? result.a() : result.b());
        assertThat(result.score().a() - result.score().b()).isEqualTo(lead);
        assertThat(result.isDraw() && pairing.flight().isBracket()).isFalse();
    }

    /** In a meeting that is over, that is a correction. */
    private void playABoard(Pairing pairing, SeededRandom random) {
        Meeting meeting = meetings.computeIfAbsent(keyOf(pairing), first -> {
            LineUps lineUps = LineUps.NONE;
            int boards = event.settings().teams().boards();
            for (int team : pairing.entries()) {
                List<Optional<Long>> players =
                        new ArrayList<>(random.shuffled(event.entry(team).members()).stream()
                                .limit(boards)
                                .map(Optional::of)
                                .toList());
                if (random.chance(0.2)) {
                    players.set(random.below(boards), Optional.empty());
                }
                lineUps = lineUps.with(event.entry(team), new LineUp(players), boards);
            }
            return Meeting.open(event, pairing, lineUps, ALONE);
        });
        List<Pairing> matches = meeting.boards().ready().isEmpty()
                ? meeting.boards().pairings().stream()
                        .filter(board -> board.result().isPresent())
                        .toList()
                : meeting.boards().ready();
        if (!matches.isEmpty()) {
            Pairing board = random.pick(matches);
            meeting = new Meeting(Results.record(
                            meeting.boards(),
                            board.id(),
                            new Outcome(random.pick(board.entries()), random.chance(0.1), null)))
                    .withDeciderIfTied();
        }
        meetings.put(keyOf(pairing), meeting);
        event = meeting.settle(event, pairing.id());
    }

    private static List<Integer> keyOf(Pairing pairing) {
        return List.of(pairing.id(), pairing.entries().get(0), pairing.entries().get(1));
    }

    private static Tournament drawn(Settings settings, int teams, int boards) {
        Tournament entered =
                Tournament.create(settings.with(new Teams(boards, true)).with(TablePoints.FOR_TEAMS), teams);
        for (int team = 1; team <= teams; team++) {
            entered = Squads.enter(
                    entered,
                    Squads.named(
                            "Team " + team,
                            IntStream.rangeClosed(10 * team, 10 * team + boards)
                                    .mapToObj(Fields::entrant)
                                    .toList()));
        }
        return Rounds.draw(entered);
    }
}
