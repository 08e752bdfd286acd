package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.videau.simulator.report.Html;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;
import picocli.CommandLine.Option;

/** The other forms that a report can be written in. */
final class ReportFiles {
    @Option(names = "--html", paramLabel = "FILE", description = "Also write the report as one self-contained page.")
    private @Nullable Path html;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write its figures as CSV.")
    private @Nullable Path csv;

    boolean isAskedFor() {
        return html != null || csv != null;
    }

    int deliver(Report report, ObjectNode figures, Output output) {
        return deliver(report, () -> report.text(Words.ENGLISH), figures, output);
    }

    /** Prints first, so that a file that cannot be written does not lose a long run. Returns the exit code. */
    int deliver(Report report, Supplier<String> forPeople, ObjectNode figures, Output output) {
        output.print(
                figures.put("seed", report.seed() == Report.NO_SEED ? null : Long.valueOf(report.seed()))
                        .set("report", Output.object(report).without("seed")),
                forPeople);
        if (html != null) {
            InputFile.write(html, Html.page(report, Words.ENGLISH));
        }
        if (csv != null) {
            InputFile.write(csv, report.csv());
        }
        return report.passed() ? Simulator.OK : Simulator.FINDING;
    }
}
