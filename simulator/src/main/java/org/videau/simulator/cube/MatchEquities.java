package org.videau.simulator.cube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.videau.rules.board.Position;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Outlook;
import org.videau.simulator.eval.Search;
import org.videau.simulator.eval.Stakes;
import org.videau.simulator.eval.Weights;

/**
 * The match equity table, worked out for the options in force. Each score's value is that of a new game at that score, given the
 * scores that it can lead to. Under the usual options, those near the end were rolled out. The others are as the network judges them.
 * Both players are taken to be equally strong.
 */
public final class MatchEquities {
    /** Nearly every match fits the small table, which is made in a blink. */
    private static final int USUAL_LENGTH = 25;

    private static final Map<Rules, MatchEquities> TABLES = new ConcurrentHashMap<>();

    /** The starter's outlook, over their first roll. It holds the engine's own rates of gammons and backgammons. */
    private static final Outlook OPENING =
            new Search(Weights.shipped()).outlook(Position.START, WHITE, 1, Stakes.POINTS);

    private record Rules(int length, boolean cube, int cubeLimit, boolean crawford, boolean gammons) {}

    /** From -1 to 1, by the points that each side needs. With one side needing 1, the Crawford game is past. */
    private final double[][] values;

    /** The same for a side that needs 1 in the Crawford game. */
    private final double[] crawfordLeader;

    private final boolean crawford;

    /** {@code near} and {@code far} are the points that each side needs. */
    public record Rolled(int near, int far, boolean crawfordGame, double leaderWins, double standardError) {
        public static final String HEADER = "leader needs\ttrailer needs\tCrawford game\tleader wins\tstandard error";

        public String row() {
            return String.format(
                    Locale.ROOT, "%d\t%d\t%b\t%.5f\t%.5f", near, far, crawfordGame, leaderWins, standardError);
        }

        static Rolled parse(String row) {
            List<String> cells = List.of(row.split("\t", -1));
            return new Rolled(
                    Integer.parseInt(cells.get(0)),
                    Integer.parseInt(cells.get(1)),
                    Boolean.parseBoolean(cells.get(2)),
                    Double.parseDouble(cells.get(3)),
                    Double.parseDouble(cells.get(4)));
        }
    }

    private MatchEquities(MatchOptions options, int length) {
        crawford = options.crawford();
        values = new double[length + 1][length + 1];
        crawfordLeader = new double[length + 1];
    }

    /** From the end of the match backwards, so that each game only leads to scores that are known. */
    private void fill(MatchOptions options, ToDoubleFunction<Payoffs> newGame) {
        int length = values.length - 1;
        for (int near = 1; near <= length; near++) {
            for (int far = near + 1; far <= length; far++) {
                values[near][far] = newGame.applyAsDouble(new Payoffs(options, this, near, far, false));
                values[far][near] = -values[near][far];
                if (near == 1) {
                    crawfordLeader[far] = newGame.applyAsDouble(new Payoffs(options, this, near, far, true));
                }
            }
        }
    }

    /** The table for a match that has a length. */
    static MatchEquities of(MatchOptions options) {
        int length = options.length() <= USUAL_LENGTH ? USUAL_LENGTH : MatchOptions.MAX_LENGTH;
        return TABLES.computeIfAbsent(
                new Rules(length, options.cube(), options.cubeLimit(), options.crawford(), options.gammons()),
                rules -> {
                    MatchEquities table = new MatchEquities(options, length);
                    table.fill(
                            options,
                            withRolled(
                                    rules.cube() && rules.cubeLimit() == 0 && rules.crawford() && rules.gammons()
                                            ? shipped()
                                            : List.of()));
                    return table;
                });
    }

    /** Rolls out every score up to so many points away, nearest first. It takes minutes. */
    public static void rollOut(int away, Run run, Consumer<Rolled> onEach) {
        MatchOptions options = MatchOptions.match(away).build();
        new MatchEquities(options, away).fill(options, payoffs -> {
            Sample value = Rollout.ofNewGame(new Situation(payoffs, Cube.CENTRED), run);
            if (!run.progress().isCancelled()) {
                onEach.accept(new Rolled(
                        payoffs.whiteNeeds(),
                        payoffs.redNeeds(),
                        payoffs.crawfordGame(),
                        (1 + value.mean()) / 2,
                        value.standardError() / 2));
            }
            return value.mean();
        });
    }

    private static ToDoubleFunction<Payoffs> withRolled(List<Rolled> rolled) {
        return payoffs -> rolled.stream()
                .filter(score -> score.near() == payoffs.whiteNeeds()
                        && score.far() == payoffs.redNeeds()
                        && score.crawfordGame() == payoffs.crawfordGame())
                .findFirst()
                .map(score -> 2 * score.leaderWins() - 1)
                .orElseGet(() -> newGame(payoffs));
    }

    private static List<Rolled> shipped() {
        try (InputStream in = requireNonNull(MatchEquities.class.getResourceAsStream("match-equities.tsv"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(Rolled::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From -1 to 1, between two games, for the side that needs the first number of points. */
    double value(int needs, int opponentNeeds, boolean crawfordPlayed) {
        if (needs <= 0 || opponentNeeds <= 0) {
            return needs <= 0 ? 1 : -1;
        }
        if (crawford && !crawfordPlayed && Math.min(needs, opponentNeeds) == 1) {
            return needs == 1 ? crawfordLeader[opponentNeeds] : -crawfordLeader[needs];
        }
        return values[needs][opponentNeeds];
    }

    /** For White. Either side may start, and the starter cannot double. */
    private static double newGame(Payoffs payoffs) {
        CubefulValues game = new CubefulValues(payoffs);
        return (game.withoutDoubling(OPENING, WHITE, Cube.CENTRED) - game.withoutDoubling(OPENING, RED, Cube.CENTRED))
                / 2;
    }
}
