package org.videau.app.lab.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.html.Div;
import org.jsoup.Jsoup;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Downloads;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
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
    static HtmlFragment of(Report report) {
        return new HtmlFragment(
                Jsoup.parseBodyFragment(Html.body(report, words())).body().child(0));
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
                        "CSV", report.title() + ".csv", () -> report.csv().getBytes(UTF_8)));
    }
}
