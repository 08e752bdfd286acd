package org.videau.simulator.cli;

import org.videau.simulator.bot.Bot;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.videau.rules.game.Opening;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays cubeless games, and gives each rate with its interval.")
final class SimulateCommand implements Callable<Integer> {
    @Option(names = "--games", description = "Games to play.")
    private long games = 100_000;

    @Option(names = "--opening", description = "fresh or standard.")
    private Opening opening = Opening.FRESH;

    @Option(names = "--white", paramLabel = "BOT", description = "random or heuristic.")
private Bot white = Bot.RANDOM;

@Option(names = "--red", paramLabel = "BOT", description = "random or heuristic.")
private Bot red = Bot.RANDOM;

@Mixin
private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        long start = System.nanoTime();
        GameCounts counts = new Playouts(opening, white, red).play(options.run("--games", games));
        double seconds = (System.nanoTime() - start) / 1e9;
        output.print(
                Output.object(counts).put("seed", options.seed()).put("seconds", seconds),
                () -> String.format(
                                Locale.ROOT,
                                "Seed %d: %,d games in %.1f s, with 95%% intervals.\n",
                                options.seed(),
                                counts.games(),
                                seconds)
                        + rate("White wins", counts.whiteWins())
                        + rate("The starter wins", counts.starterWins())
                        + rate("Single games", counts.single())
                        + rate("Gammons", counts.gammon())
                        + rate("Backgammons", counts.backgammon()));
        return Simulator.OK;
    }

    private String rate(String label, long count) {
        Estimate rate = Estimate.rate(count, games);
        return String.format(
                Locale.ROOT,
                "  %-18s %6.2f%%  (%.2f to %.2f)\n",
                label,
                100 * rate.value(),
                100 * rate.low(),
                100 * rate.high());
    }
}
