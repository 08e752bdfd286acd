package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import java.security.SecureRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.videau.simulator.bulk.Run;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every random run takes. */
final class RunOptions {
    private static final int MAX_THREADS = 256;
    private static final long MAX_COUNT = 1_000_000_000_000L;

    // Small enough to type, and to survive a JSON reader that only has doubles.
    @Option(
            names = "--seed",
            description = "Repeats an earlier run. Random by default.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    private long seed = new SecureRandom().nextInt(1_000_000_000);

    @Option(names = "--threads", description = "Threads to use; the counts do not depend on it.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    long seed() {
        return seed;
    }

    Run run(String option, long count) {
        BadInputException.requireRange(option, (double) count, 1, MAX_COUNT);
        BadInputException.requireRange("--threads", threads, 1, MAX_THREADS);
        return new Run(seed, 0, count, threads, watch().progress());
    }

    /** Does the work, showing its progress through so many items. */
    <T> T watched(long items, Supplier<T> work) {
        return watch().showing(items, work);
    }

    private Watch watch() {
        return ((Simulator) requireNonNull(command).root().userObject()).watch();
    }
}
