package org.videau.app.lab.ui;

import static java.util.Comparator.comparingDouble;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.stream.Stream;
import org.videau.app.lab.ChancesService;
import org.videau.app.shell.Blocks;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Panel;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Each player's chances of winning from here. */
final class ChancesPanel implements Panel {
    private final ChancesService chances;
    private final Div root = new Div();

    ChancesPanel(ChancesService chances) {
        this.chances = chances;
    }

    @Override
    public String title() {
        return tr("chances.title");
    }

    @Override
    public boolean appliesTo(Event event) {
        return event.status() == Event.Status.RUNNING;
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        root.removeAll();
        root.add(chances.of(event)
                .filter(forecast -> forecast.runs() > 0)
                .<Component>map(forecast -> Reports.of(report(event, forecast)))
                .orElseGet(() -> Blocks.empty(tr("chances.wait"))));
    }

    private static Report report(Event event, ChancesService.Forecast forecast) {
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
