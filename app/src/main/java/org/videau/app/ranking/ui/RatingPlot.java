package org.videau.app.ranking.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.ranking.Career;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;

/** A rating after each match. The line stretches with the page; its labels are HTML, so that they do not. */
final class RatingPlot {
    private static final int GRID = 25;

    private RatingPlot() {}

    static Element of(Career career) {
        List<Career.Step> steps = career.steps();
        double[] ratings = DoubleStream.concat(
                        DoubleStream.of(career.startingRating().value()),
                        steps.stream().mapToDouble(Career.Step::rating))
                .toArray();
        double low = Math.floor(Arrays.stream(ratings).min().orElseThrow() / GRID) * GRID;
        double high = Math.floor(Arrays.stream(ratings).max().orElseThrow() / GRID + 1) * GRID;
        String line = IntStream.range(0, ratings.length)
                .mapToObj(index -> String.format(
                        Locale.ROOT,
                        "%.2f,%.2f",
                        100.0 * index / steps.size(),
                        100 * (high - ratings[index]) / (high - low)))
                .collect(joining(" "));
        Element plot = HtmlFragment.element("div", "plot")
                .attr("role", "img")
                .attr("aria-label", tr("career.plot", Texts.number(ratings[0]), Texts.number(ratings[steps.size()])));
        Element scale = plot.appendElement("div").addClass("y");
        DoubleStream.of(high, (high + low) / 2, low)
                .forEach(value -> scale.appendElement("span").text(Texts.number(value)));
        Element drawing =
                plot.appendElement("svg").attr("viewBox", "0 0 100 100").attr("preserveAspectRatio", "none");
        drawing.appendElement("path").attr("d", "M0 0H100M0 50H100M0 100H100");
        drawing.appendElement("polyline").attr("points", line);
        Element dates = plot.appendElement("div").addClass("x");
        Stream.of(steps.get(0), steps.get(steps.size() - 1))
                .forEach(step -> dates.appendElement("span")
                        .text(Texts.shortDate(step.match().day())));
        return plot;
    }
}
