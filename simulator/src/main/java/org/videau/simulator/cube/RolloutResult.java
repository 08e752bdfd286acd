package org.videau.simulator.cube;

import java.io.Serializable;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.simulator.eval.Endings;

/** What some games of a {@link Rollout} came to, line by line, for the side that is to decide. Equities are normalised. */
public record RolloutResult(List<Line> lines) implements Serializable {
    public static final RolloutResult NONE = new RolloutResult(List.of());

    /** {@code chances} are in the order of {@link Endings}. */
    public record Line(Sample cubeless, Sample cubeful, List<Sample> chances) implements Serializable {
        static Line of(Endings game, double cubeless, double cubeful) {
            return new Line(
                    Sample.of(cubeless),
                    Sample.of(cubeful),
                    Stream.of(
                                    game.winSingle(),
                                    game.winGammon(),
                                    game.winBackgammon(),
                                    game.loseSingle(),
                                    game.loseGammon(),
                                    game.loseBackgammon())
                            .map(Sample::of)
                            .toList());
        }

        /** Taking the luck out can leave a rare ending a trace below zero. */
        public Endings endings() {
            double[] means = chances.stream()
                    .mapToDouble(chance -> Math.max(0, Math.min(1, chance.mean())))
                    .toArray();
            return new Endings(means[0], means[1], means[2], means[3], means[4], means[5]);
        }

        private Line plus(Line other) {
            return new Line(
                    cubeless.plus(other.cubeless),
                    cubeful.plus(other.cubeful),
                    pairwise(chances, other.chances, Sample::plus));
        }
    }

    public long games() {
        return lines.isEmpty() ? 0 : lines.get(0).cubeless().count();
    }

    public RolloutResult plus(RolloutResult other) {
        return lines.isEmpty()
                ? other
                : other.lines.isEmpty() ? this : new RolloutResult(pairwise(lines, other.lines, Line::plus));
    }

    private static <T> List<T> pairwise(List<T> one, List<T> other, BinaryOperator<T> plus) {
        return IntStream.range(0, one.size())
                .mapToObj(index -> plus.apply(one.get(index), other.get(index)))
                .toList();
    }
}
