package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.simulator.report.Html;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Shows the simulator's reports. */
final class Reports {
    private Reports() {}

    static Words words() {
        return new Words(Texts.locale());
    }

    /** The simulator has already escaped every text in its HTML. */
    static Element element(Report report) {
        return Jsoup.parseBodyFragment(Html.body(report, words())).body().child(0);
    }

    static HtmlFragment of(Report report) {
        return new HtmlFragment(element(report));
    }

    static Div downloads(Report report) {
        Words words = words();
        return Blocks.of(
                "row links",
                Downloads.link(
                        "HTML",
                        report.title() + ".html",
                        () -> Html.page(report, words).getBytes(UTF_8)),
                Downloads.link(
                        "CSV",
                        report.title() + ".csv",
                        () -> spreadsheet(report).csv(Texts.locale())));
    }

    private static Spreadsheet spreadsheet(Report report) {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(Stream.of("lab.seed", "lab.section", "lab.label", "lab.unit", "lab.value", "lab.low", "lab.high")
                .<Object>map(Texts::tr)
                .toList());
        for (Report.Section section : report.sections()) {
            section.rows()
                    .forEach(row -> rows.add(List.of(
                            report.seed() == Report.NO_SEED ? "" : report.seed(),
                            section.title(),
                            row.label(),
                            tr("lab.unit." + section.unit()),
                            row.value(),
                            row.low(),
                            row.high())));
        }
        return new Spreadsheet(report.title(), rows);
    }
}
