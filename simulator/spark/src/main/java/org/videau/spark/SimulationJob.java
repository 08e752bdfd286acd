package org.videau.spark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.videau.rules.game.Opening;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** Plays ranges of game numbers on the workers and adds up their counts, which are those of {@code simulate} for the same seed. */
public final class SimulationJob {
    private static final long GAMES_PER_TASK = 50_000;
    private static final long MAX_TASKS = 10_000;

    private SimulationJob() {}

    public static void main(String[] arguments) throws IOException {
        if (!String.join(" ", arguments).matches("[1-9]\\d{0,11} -?\\d{1,18} (fresh|standard)")) {
            System.err.println("Usage: spark-submit videau-spark.jar GAMES SEED fresh|standard");
            System.exit(2);
        }
        long games = Long.parseLong(arguments[0]);
        long seed = Long.parseLong(arguments[1]);
        Playouts playouts = Playouts.random(Opening.valueOf(arguments[2].toUpperCase(Locale.ROOT)));
        long tasks = Math.min(MAX_TASKS, (games + GAMES_PER_TASK - 1) / GAMES_PER_TASK);
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("videau"))) {
            GameCounts counts = spark.parallelize(
                            LongStream.range(0, tasks).boxed().toList(), (int) tasks)
                    .map(task -> {
                        long first = games * task / tasks;
                        return playouts.play(
                                new Run(seed, first, games * (task + 1) / tasks - first, 1, new Progress()));
                    })
                    .reduce(GameCounts::plus);
            System.out.println(new ObjectMapper().writeValueAsString(counts));
        }
    }
}
