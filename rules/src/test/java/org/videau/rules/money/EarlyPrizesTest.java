package org.videau.rules.money;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fields;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Flyers;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** What has become payable stays as it is, whatever the results that follow. */
class EarlyPrizesTest {
    private static final Fees FEES = new Fees(1733, 911, 7);

    @ParameterizedTest
    @EnumSource(Format.class)
    void noResultMovesAPrizeThatCanBePaid(Format format) {
        SeededRandom random = new SeededRandom(format.ordinal());
        for (int players = 4; players <= 14; players++) {
            Settings settings = format.settings(5);
            if (settings.hasCut() && players % 2 == 0) {
                settings = settings.withStages(List.of(settings.firstStage(), Stage.Consolation.of(Intake.USUAL, true)))
                        .with(Cut.byPlace(Stage.AUTOMATIC, false, true));
            } else if (format == Format.KNOCKOUT) {
                settings = Settings.of(5, new Stage.Knockout(players % 2 == 0));
            }
            check(Rounds.draw(Fields.entered(players, settings, players), players % 3), random);
        }
    }

    @ParameterizedTest
    @MethodSource("org.videau.rules.tournament.Flyers#all")
    void norInAnyFlyersFormat(Settings settings) {
        SeededRandom random = new SeededRandom(1);
        for (int players = 4; players <= 14; players++) {
            check(Rounds.draw(Fields.entered(players, settings, players), players % 3), random);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 64, 1024})
    void theMainIsPaidAsAnnouncedBeforeTheOtherFlightsBegin(int players) {
        Pool pool = Pool.of(FEES, 0, byFlight(500), Optional.empty());
        Tournament tournament = Fields.seeded(players, Stage.Consolation.of(Intake.USUAL, true));
        List<Long> announced =
                pool.places(tournament).stream().map(Place::cents).toList();

        for (int round = 1; round <= tournament.rounds(Flight.MAIN); round++) {
            tournament = Results.recordAll(
                    tournament,
                    tournament.pairings(new Round(Flight.MAIN, round)).stream()
                            .filter(Pairing::isPlayable)
                            .collect(toMap(Pairing::id, match -> Outcome.win(Collections.min(match.entries())))));
        }

        assertThat(pool.prizes(tournament))
                .extracting(prize -> prize.entry().id())
                .containsExactly(1, 2, 3, 4);
        assertThat(pool.places(tournament)).extracting(Place::cents).hasSize(7).isEqualTo(announced);
    }

    @ParameterizedTest
    @ValueSource(strings = {"losses=1 bracket=consolation", "losses=2"})
    void theMainPaysThoseWhoQualifiedForItAndNobodyElse(String terms) {
        Tournament event =
                Rounds.draw(Fields.entered(8, Flyers.of("format=swiss-knockout wins=3 rest=true " + terms), 1));
        while (!Rounds.isFinished(event)) {
            event = event.ready().isEmpty() ? Rounds.advance(event) : Outlook.playedOut(event);
        }
        List<Integer> qualified = event.pairings(Flight.MAIN).stream()
                .flatMap(match -> match.entries().stream())
                .distinct()
                .toList();

        assertThat(Pool.of(FEES, 0, byFlight(1), Optional.empty()).prizes(event))
                .filteredOn(prize -> prize.flight() == Flight.MAIN)
                .extracting(prize -> prize.entry().id())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(qualified);
    }

    private static void check(Tournament drawn, SeededRandom random) {
        List<Pool> pools = pools(drawn, random);
        Map<Pool, List<String>> payable = new HashMap<>();
        Tournament tournament = drawn;
        while (!Rounds.isFinished(tournament)) {
            Tournament disturbed = disturbed(tournament, random);
            if (!disturbed.isTheSameAs(tournament)) {
                payable.clear();
                tournament = disturbed;
            } else if (tournament.ready().isEmpty()) {
                tournament = Rounds.advance(tournament);
            } else {
                Pairing match = random.pick(tournament.ready());
                tournament = Results.record(tournament, match.id(), Outcome.win(random.pick(match.entries())));
            }
            for (Pool pool : pools) {
                List<String> now = pool.prizes(tournament).stream()
                        .map(prize -> prize.flight() + " " + prize.place() + " " + pool.winnings(prize))
                        .toList();
                assertThat(payable.getOrDefault(pool, List.of()))
                        .as("%s of %d", pool, drawn.entries().size())
                        .allMatch(now::contains, "still in " + now);
                payable.put(pool, now);
                List<Place> places = pool.places(tournament);
                if (!places.isEmpty()) {
                    assertThat(places.stream().mapToLong(Place::cents).sum()).isEqualTo(pool.fund(tournament));
                }
            }
        }
        for (Pool pool : pools) {
            assertThat(pool.prizes(tournament).stream().mapToLong(Prize::cents).sum())
                    .as("%s", pool)
                    .isEqualTo(pool.fund(tournament));
        }
    }

    /** Now and then someone leaves or buys back in. That may move prizes, which must then hold again. */
    private static Tournament disturbed(Tournament tournament, SeededRandom random) {
        int entry = random.pick(tournament.activeEntries()).id();
        int lot = random.below(40);
        try {
            return lot == 0 && tournament.hasAMatchPlayed()
                    ? Entries.withdraw(tournament, entry)
                    : lot < 20 ? Entries.rebuy(tournament, entry) : tournament;
        } catch (RefusedException noWayBackIn) {
            return tournament;
        }
    }

    private static List<Pool> pools(Tournament drawn, SeededRandom random) {
        long step = random.pick(List.of(1L, 100L, 500L));
        PrizeScale three = new PrizeScale(shares("50", "30", "20"), List.of(), List.of(), step);
        Optional<Set<Long>> some = Optional.of(drawn.entries().stream()
                .filter(entry -> entry.id() == 1 || random.below(3) > 0)
                .map(Entry::person)
                .collect(toSet()));
        Pool side = Pool.of(FEES, 0, three, some);
        return Stream.concat(
                        Stream.of(
                                Pool.of(FEES, 1001, byFlight(step), Optional.empty()),
                                Pool.of(FEES, 0, three, Optional.empty()),
                                side),
                        Flight.RANKED.stream().map(side::in))
                .toList();
    }

    private static PrizeScale byFlight(long step) {
        return new PrizeScale(shares("45", "20", "7.5", "7.5"), shares("10", "5"), shares("5"), step);
    }

    private static List<BigDecimal> shares(String... percentages) {
        return Stream.of(percentages).map(BigDecimal::new).toList();
    }
}
