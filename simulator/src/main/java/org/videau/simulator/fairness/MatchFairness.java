package org.videau.simulator.fairness;

import static org.videau.rules.board.Side.RED;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bot.ErrorRates;
import org.videau.simulator.bot.Heuristic;
import org.videau.simulator.bot.Player;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** What the length, the cube and the Crawford rule do to a weaker player's chances. */
public final class MatchFairness implements Run.Tally<MatchFairness> {
    public static final String TITLE = "match.title";

    /** The weaker player is the heuristic bot, playing this share of its rolls at random. */
    private static final double BLUNDERS = 0.1;

    private static final List<Integer> LENGTHS = List.of(1, 3, 5, 7, 11);
    private static final int COMPARED_AT = 5;
    private static final List<MatchOptions> VARIANTS = Stream.concat(
                    LENGTHS.stream().map(MatchOptions::match),
                    Stream.of(
                            MatchOptions.match(COMPARED_AT).crawford(false),
                            MatchOptions.match(COMPARED_AT).cube(false)))
            .map(OptionsBuilder::build)
            .toList();

    /** The stronger plays White. {@code summary} takes the words and the number of matches. */
    private record Opponents(Player stronger, Player weaker, BiFunction<Words, Long, String> summary) {}

    private final Opponents opponents;
    private final long[] weakerWins = new long[VARIANTS.size()];
    private long matches;

    private MatchFairness(Opponents opponents) {
        this.opponents = opponents;
    }

    /** Each item of the run is one match under every variant. */
    public static MatchFairness of(Run run) {
        Opponents bots = new Opponents(
                Bot.HEURISTIC,
                MatchFairness::blunder,
                (words, matches) -> words.of("match.summary", matches, words.percent(BLUNDERS)));
        return run.tally(() -> new MatchFairness(bots));
    }

    /** The same, with the engine playing at two of its {@link ErrorRates}, in either order. */
    public static MatchFairness between(double errorRate, double otherErrorRate, Run run) {
        double lower = Math.min(errorRate, otherErrorRate);
        double higher = Math.max(errorRate, otherErrorRate);
        Opponents players = new Opponents(
                ErrorRates.player(lower),
                ErrorRates.player(higher),
                (words, matches) -> words.of("match.summaryOfRates", matches, lower, higher));
        return run.tally(() -> new MatchFairness(players));
    }

    @Override
    public void count(long item, SeededRandom random) {
        for (int variant = 0; variant < VARIANTS.size(); variant++) {
            Match match = Player.playMatch(
                    VARIANTS.get(variant), opponents.stronger(), opponents.weaker(), random, action -> {});
            weakerWins[variant] += match.winner().orElseThrow() == RED ? 1 : 0;
        }
        matches++;
    }

    private static Action blunder(Match match, SeededRandom random) {
        return match.game()
                .turn()
                .filter(turn -> random.chance(BLUNDERS))
                .<Action>map(turn ->
                        new Action.PlayTurn(RED, random.pick(turn.legalPlays()).moves()))
                .orElseGet(() -> Heuristic.act(match, random::roll));
    }

    @Override
    public void add(MatchFairness other) {
        Arrays.setAll(weakerWins, variant -> weakerWins[variant] + other.weakerWins[variant]);
        matches += other.matches;
    }

    public Report report(long seed, Words words) {
        List<Report.Row> lengths = IntStream.range(0, LENGTHS.size())
                .mapToObj(variant -> row(variant, words.of("match.to", LENGTHS.get(variant))))
                .toList();
        List<Report.Row> options = List.of(
                row(LENGTHS.indexOf(COMPARED_AT), words.of("match.usual")),
                row(LENGTHS.size(), words.of("match.noCrawford")),
                row(LENGTHS.size() + 1, words.of("match.noCube")));
        return new Report(
                words.of(TITLE),
                opponents.summary().apply(words, matches),
                seed,
                true,
                List.of(
                        new Report.Section(
                                words.of("match.byLength"),
                                verdict(
                                        words,
                                        "match.longer",
                                        compare(lengths.get(0), lengths.get(lengths.size() - 1), words)),
                                Report.Unit.SHARE,
                                lengths),
                        new Report.Section(
                                words.of("match.byOption", COMPARED_AT),
                                verdict(
                                        words,
                                        "match.options",
                                        compare(options.get(2), options.get(1), words),
                                        compare(options.get(1), options.get(0), words)),
                                Report.Unit.SHARE,
                                options),
                        new FibsFit(
                                        LENGTHS,
                                        Arrays.stream(weakerWins)
                                                .limit(LENGTHS.size())
                                                .boxed()
                                                .toList(),
                                        matches)
                                .section(words)));
    }

    private String verdict(Words words, String key, Object... findings) {
        return matches < Estimate.FEWEST_FOR_A_VERDICT ? words.of("report.tooFew") : words.of(key, findings);
    }

    private Report.Row row(int variant, String label) {
        return Estimate.rate(weakerWins[variant], matches).row(label);
    }

    /** Only intervals that do not overlap count as a difference. */
    private static String compare(Report.Row without, Report.Row with, Words words) {
        return words.of(
                with.low() > without.high()
                        ? "match.helps"
                        : with.high() < without.low() ? "match.hurts" : "match.unclear");
    }
}
