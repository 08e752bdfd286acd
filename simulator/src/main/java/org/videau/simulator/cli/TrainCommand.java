package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;
import static org.videau.simulator.cli.Output.formatLine;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Callable;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Weights;
import org.videau.simulator.train.Training;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", description = "Trains the engine's networks by self-play, from nothing or from a checkpoint.")
final class TrainCommand implements Callable<Integer> {
    private static final int GAMES_BETWEEN_SAVES = 1000;

    @Option(
            names = "--games",
            description = "Games in all, those of the checkpoint included. Learning slows to a stop on the way.")
    private long games = 240_000;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Written every thousand games and at the end. If it exists, training goes on from it.")
    private Path checkpoint = Path.of("videau-weights.bin");

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    private long saved;

    @Override
    public Integer call() {
        Run run = options.run("--games", games);
        Weights start = Files.exists(checkpoint) ? read() : Weights.untrained(new SeededRandom(options.seed()));
        if (start.games() >= games) {
            throw new BadInputException(
                    checkpoint + " has had " + start.games() + " games already: ask for more with --games.");
        }
        // At once, so that a file that cannot be written costs no training.
        save(start);
        say(formatLine("Seed %d: training from game %,d to %,d.", options.seed(), start.games(), games));
        Weights end = options.watched(games - start.games(), () -> Training.train(start, run, this::afterRound));
        save(end);
        output.print(
                Output.object()
                        .put("seed", options.seed())
                        .put("games", end.games())
                        .put("checkpoint", checkpoint.toString()),
                () -> formatLine(
                        "%s holds the weights after %,d game(s). docs/engine.md says how to play with them.",
                        checkpoint, end.games()));
        return Simulator.OK;
    }

    private void afterRound(Training.Round round) {
        if (round.weights().games() >= saved + GAMES_BETWEEN_SAVES) {
            save(round.weights());
            say(formatLine(
                    "%,11d games: the network is %.4f of equity from its lessons, on average.",
                    saved, round.meanError()));
        }
    }

    private void say(String line) {
        if (!output.isJson()) {
            output.line(line.stripTrailing());
            output.flush();
        }
    }

    private Weights read() {
        try (InputStream in = Files.newInputStream(checkpoint)) {
            return Weights.read(in);
        } catch (IOException unreadable) {
            throw new BadInputException(checkpoint + ": cannot be read (" + unreadable.getMessage() + ").");
        }
    }

    /** Written beside it and then moved, so that a kill never leaves half a checkpoint. */
    private void save(Weights weights) {
        Path partial = Path.of(checkpoint + ".part");
        try {
            Files.createDirectories(requireNonNull(partial.toAbsolutePath().getParent()));
            try (OutputStream out = Files.newOutputStream(partial)) {
                weights.write(out);
            }
            Files.move(partial, checkpoint, StandardCopyOption.ATOMIC_MOVE);
            saved = weights.games();
        } catch (IOException unwritable) {
            throw new BadInputException(checkpoint + ": cannot be written (" + unwritable.getMessage() + ").");
        }
    }
}
