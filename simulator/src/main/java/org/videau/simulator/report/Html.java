package org.videau.simulator.report;

import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.text.StringEscapeUtils;

/** A report as HTML, each estimate plotted with its interval. It needs no script and no other file. */
public final class Html {
    private static final String STYLE = """
            .report-body table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
            .report-body :is(th, td) { padding: .3rem .5rem; border-bottom: 1px solid #8884; text-align: left; }
            .report-body th { width: 28%; font-weight: 400; }
            .report-body td:first-of-type { width: 30%; }
            @media (max-width: 40rem) { .report-body th, .report-body td:first-of-type { width: 39%; } }
            .report-body small { display: inline-block; }
            .report-body svg { display: block; width: 100%; height: 1.2rem; overflow: visible; fill: currentColor; stroke: currentColor; color: var(--felt-text, #1f5c4a); }
            """;

    private Html() {}

    public static String page(Report report, Words words) {
        return """
                <!doctype html>
                <html lang="%s"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>%s</title>
                <body style="max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font-family: system-ui, sans-serif">
                <h1>%2$s</h1>%s</body></html>
                """.formatted(words.locale().getLanguage(), escaped(report.title()), body(report, words));
    }

    /** Without the title, for a page that has its own. */
    public static String body(Report report, Words words) {
        StringBuilder html = new StringBuilder("<div class=\"report-body\"><style>" + STYLE + "</style><p>");
        html.append(escaped(report.introduction(words))).append("</p>");
        for (Report.Section section : report.sections()) {
            html.append("<h2>")
                    .append(escaped(section.title()))
                    .append("</h2><p>")
                    .append(escaped(section.verdict()))
                    .append("</p><table>");
            // Close values are plotted closely, or their intervals would be invisible.
            double least =
                    section.rows().stream().mapToDouble(Report.Row::low).min().orElse(0);
            double most =
                    section.rows().stream().mapToDouble(Report.Row::high).max().orElse(0);
            for (Report.Row row : section.rows()) {
                html.append("<tr><th scope=\"row\">%s</th><td><b>%s</b> <small>%s</small></td><td>%s</td></tr>"
                        .formatted(
                                escaped(row.label()),
                                escaped(section.unit().format(row.value(), words)),
                                escaped(section.unit().range(row, words)),
                                row.note().isEmpty() ? plot(row, least, most) : escaped(row.note())));
            }
            html.append("</table>");
        }
        return html.append("</div>").toString();
    }

    private static String plot(Report.Row row, double least, double most) {
        DoubleUnaryOperator x = value -> most == least ? 50 : 2 + 96 * (value - least) / (most - least);
        return String.format(
                Locale.ROOT,
                "<svg aria-hidden=\"true\"><line x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"50%%\" y2=\"50%%\" stroke-width=\"3\"/><circle cx=\"%.1f%%\" cy=\"50%%\" r=\"4\"/></svg>",
                x.applyAsDouble(row.low()),
                x.applyAsDouble(row.high()),
                x.applyAsDouble(row.value()));
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
