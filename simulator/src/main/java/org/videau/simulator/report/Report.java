package org.videau.simulator.report;

import java.util.List;
import org.videau.rules.text.Names;

/** A finished report, already in its language. {@code passed} is false if a test of fairness failed. */
public record Report(String title, String summary, long seed, boolean passed, List<Section> sections) {

    /** The seed of a report that drew nothing at random. */
    public static final long NO_SEED = Long.MIN_VALUE;

    /** Rows that share a unit, and are plotted on one scale. */
    public record Section(String title, String verdict, Unit unit, List<Row> rows) {}

    /** A value between {@code low} and {@code high}: its 95% interval, unless the section says otherwise. */
    public record Row(String label, double value, double low, double high, String note) {
        public static Row exact(String label, double value, String note) {
            return new Row(label, value, value, value, note);
        }
    }

    public enum Unit {
        SHARE,
        NUMBER,
        MINUTES,
        P_VALUE;

        public String format(double value, Words words) {
            long minutes = Math.round(value);
            return switch (this) {
                case SHARE -> words.percent(value);
                case NUMBER -> words.of("unit.number", value);
                case MINUTES -> words.of("unit.time", minutes / 60, minutes % 60);
                case P_VALUE -> words.of(value < 0.0001 ? "unit.tinyP" : "unit.p", value);
            };
        }

        String range(Row row, Words words) {
            return row.low() == row.high()
                    ? ""
                    : words.of("unit.range", format(row.low(), words), format(row.high(), words));
        }
    }

    /** In the place of a run's own, if it never ended. */
    public static Report cutOff(String title, long seed, Words words) {
        return new Report(title, words.of("report.cutOff"), seed, true, List.of());
    }

    String introduction(Words words) {
        return seed == NO_SEED ? summary : words.of("report.seed", String.valueOf(seed)) + " " + summary;
    }

    public String text(Words words) {
        StringBuilder text = new StringBuilder(title + "\n" + introduction(words) + "\n");
        for (Section section : sections) {
            text.append('\n').append(section.title()).append('\n');
            section.rows()
                    .forEach(row -> text.append("  %-36s %11s  %s"
                                    .formatted(
                                            row.label(),
                                            section.unit().format(row.value(), words),
                                            (section.unit().range(row, words) + " " + row.note()).strip())
                                    .stripTrailing())
                            .append('\n'));
            text.append(section.verdict().isEmpty() ? "" : "  " + section.verdict() + "\n");
        }
        return text.toString();
    }

    public String csv() {
        StringBuilder csv = new StringBuilder("seed,section,label,unit,value,low,high\r\n");
        sections.forEach(section -> section.rows()
                .forEach(row -> csv.append("%s,%s,%s,%s,%s,%s,%s\r\n"
                        .formatted(
                                seed == NO_SEED ? "" : seed,
                                quoted(section.title()),
                                quoted(row.label()),
                                section.unit(),
                                row.value(),
                                row.low(),
                                row.high()))));
        return csv.toString();
    }

    /** A player's name may be a label. */
    private static String quoted(String text) {
        return '"' + Names.withoutFormulas(text).replace("\"", "\"\"") + '"';
    }
}
