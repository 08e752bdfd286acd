package org.videau.simulator.cli;

import java.security.SecureRandom;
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

    long seed() {
        return seed;
    }

    Run run(String option, long count) {
        BadInputException.requireRange(option, (double) count, 1, MAX_COUNT);
        BadInputException.requireRange("--threads", threads, 1, MAX_THREADS);
        return Run.of(seed, count, threads);
    }
}
