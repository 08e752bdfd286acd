package org.videau.simulator.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.simulator.ReferenceDecisions;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.Duel;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

class EngineBotsTest {
    @Test
    void theLossOverTheReferenceDecisionsHasACeiling() throws IOException {
        List<ReferenceDecisions.Decision> decisions = ReferenceDecisions.all();

        assertThat(ReferenceDecisions.meanLoss(Bot.NEURAL, decisions)).isLessThan(4.0);
        assertThat(ReferenceDecisions.meanLoss(Bot.EXPERT, decisions.subList(0, 300)))
                .isLessThan(2.2);
        assertThat(Stream.of(Bot.NEURAL, Bot.ADVANCED, Bot.INTERMEDIATE, Bot.CASUAL, Bot.BEGINNER)
                        .map(bot -> ReferenceDecisions.meanLoss(bot, decisions)))
                .isSorted();
    }

    @Test
    void itsGamesEndAsThoseOfStrongPlayersDo() {
        GameCounts counts = new Playouts(Opening.STANDARD, Bot.NEURAL, Bot.NEURAL).play(Run.of(1, 1500, 2));

        assertThat(counts.gammon() / 1500.0).isBetween(0.22, 0.30);
        assertThat(counts.backgammon() / 1500.0).isLessThan(0.025);
    }

    @Test
    void theCountsAreTheSameOnAnyNumberOfThreads() {
        Playouts games = new Playouts(Opening.FRESH, Bot.NEURAL, Bot.CASUAL);
        Duel duel = new Duel(MatchOptions.federation(3).build(), Bot.BEGINNER, Bot.NEURAL);

        assertThat(games.play(Run.of(7, 150, 3))).isEqualTo(games.play(Run.of(7, 150, 1)));
        assertThat(actions(duel, 3)).hasSize(20).isEqualTo(actions(duel, 1));
    }

    @Test
    void itBeatsTheHeuristicBot() {
        Duel duel = new Duel(MatchOptions.federation(7).build(), Bot.NEURAL, Bot.HEURISTIC);

        assertThat(duel.play(Run.of(1, 100, 2), (number, actions) -> {}).whiteWins())
                .isGreaterThan(70);
    }

    private static Map<Long, List<Action>> actions(Duel duel, int threads) {
        Map<Long, List<Action>> matches = new ConcurrentHashMap<>();
        duel.play(Run.of(7, 20, threads), matches::put);
        return matches;
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"RANDOM", "HEURISTIC"})
    void aGameThatCanBeWonNowIs(Bot bot) {
        SeededRandom random = new SeededRandom(1);
        for (Map<Integer, Integer> loser : List.of(Map.of(6, 10), Map.of(12, 15))) {
            for (int low = 1; low < 6; low++) {
                Match rolled = Match.start(MatchOptions.match(7).build())
                        .at(Position.of(Map.of(6, 1, low, 1), loser), WHITE)
                        .apply(new Action.RollDice(WHITE, new Roll(6, low)));
                assertThat(rolled.apply(bot.act(rolled, random))
                                .game()
                                .position()
                                .hasBorneOffAll(WHITE))
                        .as("6 and %d against %s", low, loser)
                        .isTrue();
            }
        }
    }
}
