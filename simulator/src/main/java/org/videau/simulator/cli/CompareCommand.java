package org.videau.simulator.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Comparison;
import org.videau.simulator.event.FormatFile;
import org.videau.simulator.event.FormatStudy;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Compares formats: how fair each is, and whether it fits the evening.")
final class CompareCommand implements Callable<Integer> {
    private static final String ROW = "%-36s %25s %8s %25s %13s\n";

    @Option(names = "--formats", split = ",", description = "Formats or format files, as for tournament.")
    private List<String> formats = Comparison.USUAL.stream().map(Format::id).toList();

    @Option(names = "--runs", description = "Tournaments to play in each format.")
    private long runs = 5000;

    @Option(names = "--tables", description = "Tables in the room; one for every two players by default.")
    private @Nullable Integer tables;

    @Option(names = "--hours", description = "Time available.")
    private double hours = 4;

    @Option(names = "--details", description = "Print every figure with its interval, and not only the summary.")
    private boolean details;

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
        if (formats.stream().allMatch(String::isBlank)) {
            throw new BadInputException("--formats names no format.");
        }
        List<Entrant> players = field.field();
        int room = tables == null ? players.size() / 2 : tables;
        BadInputException.requireRange("--tables", room, 1, Tournament.MAX_ENTRIES);
        BadInputException.requireRange("--hours", hours, 0, 10_000);
        Run run = options.run("--runs", runs);
        List<FormatFile> candidates = formats.stream().map(field::format).toList();
        long start = System.nanoTime();
        Comparison comparison = options.watched(
                        runs * formats.size(),
                        () -> Comparison.of(
                                players,
                                candidates.stream().map(FormatFile::settings).toList(),
                                room,
                                Math.round(60 * hours),
                                run))
                .naming(candidates);
        Report report = comparison.report(options.seed(), Words.ENGLISH);
        return files.deliver(
                report,
                () -> details ? report.text(Words.ENGLISH) : summary(comparison, report),
                Output.object().put("seconds", (System.nanoTime() - start) / 1e9),
                output);
    }

    private static String summary(Comparison comparison, Report report) {
        Words words = Words.ENGLISH;
        StringBuilder text = new StringBuilder(report.title() + "\n"
                + words.of("report.seed", String.valueOf(report.seed())) + " " + report.summary() + "\n\n");
        text.append(ROW.formatted("Format", "Ends in time", "Takes", "Best player wins", "Matches each"));
        for (FormatStudy study : comparison.studies()) {
            text.append(ROW.formatted(
                    comparison.name(study, words),
                    study.finish().shareWithin(comparison.minutes()).asShare(words),
                    Report.Unit.MINUTES.format(study.finish().spread().value(), words),
                    study.bestPlayerWins().asShare(words),
                    Report.Unit.NUMBER.format(study.matchesPerPlayer(), words)));
        }
        return text + "\n" + report.sections().get(0).verdict()
                + "\nRanges are 95% intervals. --details gives the waiting, the draw and each player's chances.";
    }
}
