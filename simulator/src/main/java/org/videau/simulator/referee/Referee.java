package org.videau.simulator.referee;

import java.util.List;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Opening;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.RandomMatch;

/** Checks the engine against a second reading of the rules, in random play or between bots. */
public final class Referee {
    private Referee() {}

    /** Referees single games, taking the given openings in turn. */
    public static Verdict games(Run run, List<Opening> openings) {
        return games(run, openings, new Engine());
    }

    public static Verdict games(Run run, List<Opening> openings, Bot white, Bot red) {
        return games(run, openings, new Engine(), new Contestants(white, red));
    }

    static Verdict games(Run run, List<Opening> openings, Engine engine) {
        return games(run, openings, engine, Contestants.RANDOM);
    }

    private static Verdict games(Run run, List<Opening> openings, Engine engine, Contestants bots) {
        return referee(run, (item, random, verdict) -> {
            verdict.gameStarted();
            new GameReferee(engine, bots, openings.get((int) (item % openings.size())), random, verdict).play();
        });
    }

    /** Referees whole matches, each under random options. */
    public static Verdict matches(Run run) {
        return matches(run, new Engine());
    }

    public static Verdict matches(Run run, Bot white, Bot red) {
        return matches(run, new Engine(), new Contestants(white, red));
    }

    static Verdict matches(Run run, Engine engine) {
        return matches(run, engine, Contestants.RANDOM);
    }

    private static Verdict matches(Run run, Engine engine, Contestants bots) {
        return referee(run, (item, random, verdict) -> {
            verdict.matchStarted();
            new MatchReferee(engine, bots, RandomMatch.options(random), random, verdict).play();
        });
    }

    private static Verdict referee(Run run, Contest contest) {
        return run.tally(() -> new Sitting(run.seed(), contest, new Verdict())).verdict();
    }

    private interface Contest {
        void play(long item, SeededRandom random, Verdict verdict);
    }

    private record Sitting(long seed, Contest contest, Verdict verdict) implements Run.Tally<Sitting> {
        @Override
        public void count(long item, SeededRandom random) {
            try {
                contest.play(item, random, verdict);
            } catch (Disagreement disagreement) {
                verdict.violated(disagreement.in(seed, item));
            }
        }

        @Override
        public void add(Sitting other) {
            verdict.add(other.verdict);
        }
    }
}
