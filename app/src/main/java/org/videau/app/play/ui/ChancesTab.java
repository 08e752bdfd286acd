package org.videau.app.play.ui;

import static java.util.Comparator.comparingDouble;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.ChancesService;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Each player's chances of winning from here. */
@SpringComponent
@Order(70)
record ChancesTab(ChancesService chances) implements TournamentTab {

    @Override
    public String name() {
        return "chances";
    }

    @Override
    public String title() {
        return tr("chances.title");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.status() == StoredTournament.Status.RUNNING;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return chances.of(event)
                .filter(forecast -> forecast.runs() > 0)
                .map(forecast -> Reports.element(report(event, forecast)))
                .orElseGet(() -> HtmlFragment.empty(tr("chances.wait")));
    }

    private static Report report(StoredTournament event, ChancesService.Forecast forecast) {
        Words words = Reports.words();
        List<Report.Row> rows = event.tournament().activeEntries().stream()
                .flatMap(entry ->
                        Stream.ofNullable(forecast.shares().get(entry.id())).map(share -> share.row(entry.name())))
                .filter(row -> row.value() > 0)
                .sorted(comparingDouble(row -> -row.value()))
                .toList();
        return new Report(
                "",
                tr("chances.help", forecast.runs()),
                Report.NO_SEED,
                true,
                List.of(new Report.Section(
                        words.of("format.chances"), words.of("format.fibs"), Report.Unit.SHARE, rows)));
    }
}
