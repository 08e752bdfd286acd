package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.Callable;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Promotions;
import org.videau.simulator.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "league", description = "Plays seasons of one division, and says how often each player is promoted.")
final class LeagueCommand implements Callable<Integer> {
    @Mixin
    private final FieldOptions field = new FieldOptions();

    @Mixin
    private final TeamOptions teams = new TeamOptions();

    @Option(names = "--up", description = "How many are promoted.")
    private int up = 1;

    @Option(names = "--twice", description = "Everyone meets twice.")
    private boolean twice;

    @Option(names = "--by-difference", description = "Equal points go by the difference of scores.")
    private boolean byDifference;

    @Option(names = "--runs", description = "Seasons to play.")
    private long runs = 10_000;

    @Mixin
    private final ReportFiles files = new ReportFiles();

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        // Everyone plays every match, so any scale of points gives the same order.
        Settings settings = field.settings(Format.ROUND_ROBIN)
                .withStages(List.of(new Stage.RoundRobin(1, twice)))
                .with(new TablePoints(1, 0, 0, 0, byDifference));
        Tournament division = teams.entered(settings, field, options.seed());
        BadInputException.requireRange(
                "--up", up, 1, Rounds.draw(division).entries().size() - 1);
        Run run = options.run("--runs", runs);
        Promotions promotions = options.watched(runs, () -> Promotions.of(division, up, run));
        ObjectNode json = Output.object()
                .put("runs", promotions.runs())
                .put("bestPromoted", promotions.share(promotions.best().id()).value());
        ArrayNode shares = json.putArray("promotedShare");
        division.entries()
                .forEach(entry -> shares.add(promotions.share(entry.id()).value()));
        return files.deliver(promotions.report(options.seed(), Words.ENGLISH), json, output);
    }
}
