package org.videau.spark;

import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.analysis.RolloutReport;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;
import org.videau.simulator.cube.Situation;

/** Plays ranges of a rollout's games on the workers. The figures are those of {@code rollout} for the same seed. */
final class RolloutJob {
    private static final long GAMES_PER_TASK = 36;
    private static final long MAX_TASKS = 10_000;

    private RolloutJob() {}

    static void run(List<String> arguments) {
        if (!String.join(" ", arguments).matches("[1-9]\\d{0,11} -?\\d{1,18} \\S+( [1-6]{2})?")) {
            refuse("Usage: spark-submit videau-spark.jar rollout GAMES SEED ID [DICE]");
        }
        try {
            Snapshot given = Snapshot.parse(arguments.get(2));
            if (given.position().hasAWinner()) {
                refuse("The game is over in this position.");
            }
            Snapshot moment = given.withDice(arguments.size() > 3 ? Roll.parse(arguments.get(3)) : given.dice());
            rollOut(moment, rolloutOf(moment), Long.parseLong(arguments.get(0)), Long.parseLong(arguments.get(1)));
        } catch (RefusedException refusal) {
            refuse(String.valueOf(refusal.getMessage()));
        }
    }

    private static void rollOut(Snapshot moment, Rollout rollout, long games, long seed) {
        String id = moment.xgid();
        long tasks = Math.min(MAX_TASKS, (games + GAMES_PER_TASK - 1) / GAMES_PER_TASK);
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("videau"))) {
            RolloutResult result = spark.parallelize(
                            LongStream.range(0, tasks).boxed().toList(), (int) tasks)
                    .map(task -> {
                        long first = games * task / tasks;
                        return rolloutOf(Snapshot.parse(id))
                                .play(new Run(seed, first, games * (task + 1) / tasks - first, 1, new Progress()));
                    })
                    .reduce(RolloutResult::plus);
            System.out.println(RolloutReport.of(moment, rollout, result, seed));
        }
    }

    private static Rollout rolloutOf(Snapshot moment) {
        return Rollout.of(moment, Situation.of(moment.beforeRolling().toMatch()), Rollout.USUAL_PLAYS);
    }

    private static void refuse(String reason) {
        System.err.println(reason);
        System.exit(2);
    }
}
