package org.videau.rules.tournament;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** Times the pairing of nine Swiss rounds as the field grows. Run by the {@code benchmark} profile. */
class SwissBenchmark {

    @ParameterizedTest
    @ValueSource(ints = {64, 128, 256, 512, 1024})
    void pairsNineRounds(int players) {
        SeededRandom random = new SeededRandom(1);
        Tournament tournament = Fields.entered(
                players, Settings.of(7, new Stage.Swiss(9)).with(new DrawRules(DrawRules.Seeding.RANDOM, true)), 1);
        List<Long> millis = new ArrayList<>();
        while (!Rounds.isFinished(tournament)) {
            long start = System.nanoTime();
            Tournament paired = Rounds.advance(tournament);
            millis.add((System.nanoTime() - start) / 1_000_000);
            assertThat(paired.ready()).hasSize(players / 2).noneMatch(paired::isRematch);
            tournament = Results.recordAll(
                    paired,
                    paired.ready().stream()
                            .collect(toMap(Pairing::id, pairing -> Outcome.win(random.pick(pairing.entries())))));
        }
        System.out.printf(
                "Swiss, %d players, heap %d MB: slowest round %d ms, of %s%n",
                players, Runtime.getRuntime().maxMemory() >> 20, Collections.max(millis), millis);
    }
}
