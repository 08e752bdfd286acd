package org.videau.simulator.cli;

import java.util.ArrayList;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.concurrent.Callable;
import org.videau.simulator.event.Chances;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.Entry;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.event.Field;
import org.videau.rules.tournament.Format;
import java.util.List;
import java.util.Locale;
import org.videau.rules.match.MatchOptions;
import org.jspecify.annotations.Nullable;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tournament", description = "Plays whole tournaments through the real pairing code.")
final class TournamentCommand implements Callable<Integer> {
    @Option(names = "--format", required = true, description = "knockout, consolation, last-chance, double-elimination, round-robin, swiss, swiss-lives, groups-knockout or swiss-knockout.")
    private String format = "";

    @Option(names = "--players", required = true)
    private int players;

    @Option(names = "--runs", description = "Tournaments to play.")
    private long runs = 1000;

    @Option(names = "--rating-spread", paramLabel = "SD", description = "Standard deviation of the ratings; 0 for equal players.")
    private double spread = 100;

    @Option(names = "--length", description = "Match length.")
    private int length = MatchOptions.DEFAULT_LENGTH;

    @Option(names = "--rounds", description = "Swiss rounds; by default enough to leave one player unbeaten.")
    private @Nullable Integer rounds;

    @Option(names = "--lives", description = "Losses that eliminate, in swiss-lives.")
    private int lives = 2;

    @Option(names = "--trace", description = "Play one tournament, and print its matches.")
    private boolean trace;

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--players", players, 2, Tournament.MAX_ENTRIES);
        BadInputException.requireRange("--rating-spread", spread, 0, 1000);
        Tournament entered = Entries.enter(Tournament.create(settings(), options.seed()), Field.of(players, spread));
        // Refuses settings that the field cannot meet, before any thread starts.
        Tournament drawn = Rounds.draw(entered);
        if (trace) {
            new Trace(output, options.seed()).print(drawn);
        } else {
            printChances(entered);
        }
        return Simulator.OK;
    }

    private Settings settings() {
        Settings usual = Format.named(format).settings(length);
        List<Stage> stages = new ArrayList<>(usual.stages());
        if (usual.firstStage() instanceof Stage.SwissLives) {
            stages.set(0, new Stage.SwissLives(lives));
        } else if (rounds != null && usual.firstStage() instanceof Stage.Swiss) {
            BadInputException.requireRange("--rounds", rounds, 1, Stage.Swiss.MAX_ROUNDS);
            stages.set(0, new Stage.Swiss(rounds));
        }
        return usual.withStages(stages);
    }

    private void printChances(Tournament entered) {
        Chances chances = Chances.of(entered, options.run("--runs", runs));
        ObjectNode json = Output.object().put("seed", options.seed()).put("runs", chances.runs()).put("meanMatches", chances.meanMatches());
        ArrayNode shares = json.putArray("winShare");
        StringBuilder text = new StringBuilder(String.format(Locale.ROOT, "Seed %d: %,d tournaments of %.1f matches on average.\nPlayer  Rating  Wins (95%% interval)\n", options.seed(), chances.runs(), chances.meanMatches()));
        for (Entry entry : entered.entries()) {
            double share = chances.winShare(entry.id());
            Estimate rate = Estimate.rate(Math.round(share * chances.runs()), chances.runs());
            shares.add(share);
            text.append(String.format(Locale.ROOT, "%6d  %6.0f  %5.1f%% (%.1f to %.1f)\n", entry.id(), entry.rating(), 100 * share, 100 * rate.low(), 100 * rate.high()));
        }
        output.print(json, text::toString);
    }
}
