package org.videau.simulator.cli;

import java.util.concurrent.Callable;
import org.videau.rules.match.MatchOptions;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.MatchEquities;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "equities", description = "Rolls out a match equity table, and prints it as TSV.")
final class EquitiesCommand implements Callable<Integer> {
    @Option(names = "--away", description = "The most points that a side needs.")
    private int away = 9;

    @Option(names = "--games", description = "Sets of dice for each score. Each is played with either side starting.")
    private long games = 216;

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--away", away, 2, MatchOptions.MAX_LENGTH);
        Run run = options.run("--games", games);
        output.errors().println("Seed " + run.seed() + ".");
        output.line(MatchEquities.Rolled.HEADER);
        MatchEquities.rollOut(away, run, score -> {
            output.line(score.row());
            output.flush();
        });
        return Simulator.OK;
    }
}
