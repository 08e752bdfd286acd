package org.videau.simulator.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Comparison;
import org.videau.simulator.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Compares formats: how fair each is, and whether it fits the evening.")
final class CompareCommand implements Callable<Integer> {
    @Option(names = "--formats", split = ",", description = "Formats, as for tournament.")
    private List<String> formats = Comparison.USUAL.stream().map(Format::id).toList();

    @Option(names = "--runs", description = "Tournaments to play in each format.")
    private long runs = 5000;

    @Option(names = "--tables", description = "Tables in the room; one for every two players by default.")
    private @Nullable Integer tables;

    @Option(names = "--hours", description = "Time available.")
    private double hours = 4;

    @Mixin
    private final FieldOptions field = new FieldOptions();

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final ReportFiles files = new ReportFiles();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        List<Entrant> players = field.field();
        int room = tables == null ? players.size() / 2 : tables;
        BadInputException.requireRange("--tables", room, 1, Tournament.MAX_ENTRIES);
        BadInputException.requireRange("--hours", hours, 0, 10_000);
        Run run = options.run("--runs", runs);
        long start = System.nanoTime();
        Comparison comparison = options.watched(
                runs * formats.size(),
                () -> Comparison.of(
                        players, formats.stream().map(field::settings).toList(), room, Math.round(60 * hours), run));
        return files.deliver(
                comparison.report(options.seed(), Words.ENGLISH),
                Output.object().put("seconds", (System.nanoTime() - start) / 1e9),
                output);
    }
}
