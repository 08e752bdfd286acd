package org.videau.spark;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.videau.rules.game.Opening;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** Plays ranges of game numbers on the workers and adds up their counts, which are those of {@code simulate} for the same seed. */
public final class SimulationJob {
    private static final long RANDOM_GAMES_PER_TASK = 50_000;
    private static final long BOT_GAMES_PER_TASK = 100;
    private static final long MAX_TASKS = 10_000;

    private SimulationJob() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("rollout")) {
            RolloutJob.run(List.of(arguments).subList(1, arguments.length));
            return;
        }
        String bots = Stream.of(Bot.values())
                .map(bot -> bot.name().toLowerCase(Locale.ROOT))
                .collect(joining("|"));
        if (!String.join(" ", arguments)
                .matches("[1-9]\\d{0,11} -?\\d{1,18} (fresh|standard)(( (" + bots + ")){2})?")) {
            System.err.println(
                    "Usage: spark-submit videau-spark.jar GAMES SEED fresh|standard [WHITE RED], each of " + bots);
            System.exit(2);
        }
        long games = Long.parseLong(arguments[0]);
        long seed = Long.parseLong(arguments[1]);
        Playouts playouts = new Playouts(
                Opening.valueOf(arguments[2].toUpperCase(Locale.ROOT)), bot(arguments, 3), bot(arguments, 4));
        long perTask = playouts.white() == Bot.RANDOM && playouts.red() == Bot.RANDOM
                ? RANDOM_GAMES_PER_TASK
                : BOT_GAMES_PER_TASK;
        long tasks = Math.min(MAX_TASKS, (games + perTask - 1) / perTask);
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

    private static Bot bot(String[] arguments, int index) {
        return index < arguments.length ? Bot.valueOf(arguments[index].toUpperCase(Locale.ROOT)) : Bot.RANDOM;
    }
}
