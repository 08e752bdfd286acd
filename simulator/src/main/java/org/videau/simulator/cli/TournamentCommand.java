package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.Callable;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Chances;
import org.videau.simulator.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tournament", description = "Plays whole tournaments through the real pairing code.")
final class TournamentCommand implements Callable<Integer> {
    @Option(
            names = "--format",
            required = true,
            description =
                    "knockout, consolation, last-chance, double-elimination, merging, round-robin, swiss, swiss-lives, groups-knockout, swiss-knockout, or a format file.")
    private String format = "";

    @Mixin
    private final FieldOptions field = new FieldOptions();

    @Mixin
    private final TeamOptions teams = new TeamOptions();

    @Mixin
    private final ReportFiles files = new ReportFiles();

    @Option(names = "--runs", description = "Tournaments to play.")
    private long runs = 1000;

    @Mixin
    private final FormatOptions changes = new FormatOptions();

    @Option(names = "--trace", description = "Play one tournament, and print its matches.")
    private boolean trace;

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        Tournament entered =
                teams.entered(changes.appliedTo(field.format(format).settings()), field, options.seed());
        // Refuses settings that the field cannot meet, before any thread starts.
        Tournament drawn = Rounds.draw(entered);
        if (trace && files.isAskedFor()) {
            throw new BadInputException("--trace prints one tournament, and has no report for --html or --csv.");
        }
        if (trace) {
            new Trace(output, options.seed()).print(drawn);
            return Simulator.OK;
        }
        Run run = options.run("--runs", runs);
        Chances chances = options.watched(runs, () -> Chances.of(entered, run));
        ObjectNode json = Output.object().put("runs", chances.runs()).put("meanMatches", chances.meanMatches());
        ArrayNode shares = json.putArray("winShare");
        entered.entries()
                .forEach(entry -> shares.add(chances.winShare(entry.id()).value()));
        return files.deliver(chances.report(options.seed(), Words.ENGLISH), json, output);
    }
}
