package org.videau.simulator.train;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Learner;
import org.videau.simulator.eval.Weights;

/**
 * Rounds of self-play and of learning. A round is played while the one before is learnt from, by weights that do not
 * change meanwhile, so the result depends on the seed and not on the threads.
 */
public final class Training {
    private static final int GAMES_IN_A_ROUND = 50;
    private static final int REPEATS = 10;
    private static final int SHORTLIST_REPEATS = 1;
    private static final double FIRST_RATE = 1e-3;
    private static final double SHORTLIST_RATE = 3e-3;

    private final Recent<Lessons.OnChances> onChances = new Recent<>(1_000_000);
    private final Recent<Lessons.OnPlays> onPlays = new Recent<>(200_000);
    private final Learner learner;
    private final Run run;
    private Weights weights;

    /** The weights after a round, and how far their equities were from the lessons', on average. */
    public record Round(Weights weights, double meanError) {}

    private Training(Weights start, Run run) {
        this.run = run;
        weights = start;
        learner = new Learner(start);
    }

    /**
     * Plays on from the games that {@code start} has had, until it has had {@code run.count()} or the run is cancelled.
     * The learning rate falls to nothing on the way there.
     */
    public static Weights train(Weights start, Run run, Consumer<Round> afterEachRound) {
        return new Training(start, run).train(afterEachRound);
    }

    private Weights train(Consumer<Round> afterEachRound) {
        Executor beside = run.threads() == 1 ? Runnable::run : task -> new Thread(task).start();
        Collection<Lessons> played = play(weights, weights.games());
        while (!played.isEmpty()) {
            Collection<Lessons> lessons = played;
            Weights player = weights;
            CompletableFuture<Round> learning = CompletableFuture.supplyAsync(() -> learn(player, lessons), beside);
            played = play(player, player.games() + lessons.size());
            weights = learning.join().weights();
            afterEachRound.accept(learning.join());
        }
        return weights;
    }

    private Collection<Lessons> play(Weights player, long first) {
        long games = Math.max(0, Math.min(GAMES_IN_A_ROUND, run.count() - first));
        return new Run(run.seed(), first, games, run.threads(), run.progress())
                .tally(() -> new SelfPlay(player))
                .lessons();
    }

    private Round learn(Weights earlier, Collection<Lessons> lessons) {
        long games = earlier.games() + lessons.size();
        double left = 1 - (double) earlier.games() / run.count();
        SeededRandom random = SeededRandom.forItem(run.seed(), -games);
        lessons.forEach(game -> game.onChances().forEach(onChances::add));
        lessons.forEach(game -> game.onPlays().forEach(onPlays::add));
        int examples = REPEATS
                * lessons.stream().mapToInt(game -> game.onChances().size()).sum();
        double error = 0;
        for (int example = 0; example < examples; example++) {
            Lessons.OnChances lesson = onChances.pick(random);
            error += learner.learnChances(lesson.position(), lesson.onRoll(), lesson.endings(), FIRST_RATE * left);
        }
        int choices = SHORTLIST_REPEATS
                * lessons.stream().mapToInt(game -> game.onPlays().size()).sum();
        for (int choice = 0; choice < choices; choice++) {
            onPlays.pick(random).teach(learner, SHORTLIST_RATE * left);
        }
        // The average reaches further back as learning slows.
        float share = Math.max(0.1f, Math.min(1, 2_000f / games));
        return new Round(learner.blendedInto(earlier, share, games), error / Math.max(1, examples));
    }
}
