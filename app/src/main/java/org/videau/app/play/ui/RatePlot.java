package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Plot;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.simulator.analysis.Performance;

/** Error rates over time: a dot for each match, and a line over the last few. */
final class RatePlot {
    private static final int MATCHES_IN_THE_LINE = 10;
    private static final int MOST_PLOTTED = 200;
    private static final int GRID = 10;

    record Point(LocalDate day, Performance played) {}

    private RatePlot() {}

    /** The plot and its caption, or nothing for a single match. The oldest comes first. */
    static List<Element> of(List<Point> all) {
        if (all.size() < 2) {
            return List.of();
        }
        List<Point> points = all.subList(Math.max(0, all.size() - MOST_PLOTTED), all.size());
        double[] line = IntStream.range(0, points.size())
                .mapToDouble(last -> points.subList(Math.max(0, last + 1 - MATCHES_IN_THE_LINE), last + 1).stream()
                        .map(Point::played)
                        .reduce(Performance.NONE, Performance::plus)
                        .errorRate())
                .toArray();
        double worst = points.stream()
                .mapToDouble(point -> point.played().errorRate())
                .max()
                .orElseThrow();
        Plot plot = new Plot(line, 0, Math.floor(worst / GRID + 1) * GRID, Texts::number);
        IntStream.range(0, points.size())
                .forEach(index -> plot.dot(index, points.get(index).played().errorRate(), "faint"));
        return List.of(
                plot.element(
                        tr("rate.plot", Figures.rate(line[0]), Figures.rate(line[line.length - 1])),
                        Texts.shortDate(points.get(0).day()),
                        Texts.shortDate(points.get(points.size() - 1).day())),
                HtmlFragment.hint(tr("rate.plotHelp", MATCHES_IN_THE_LINE)
                        + (all.size() > MOST_PLOTTED ? " " + tr("rate.plotLatest", MOST_PLOTTED) : "")));
    }
}
