package org.videau.app.room.ui;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.videau.app.room.ResultReport;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.Services;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.rules.tournament.Points;

/** Results that players have sent and nobody has confirmed, disagreements first. */
final class ReportList extends Div {
    private final transient Services services;
    private List<ResultReport> shown = List.of();

    ReportList(Services services) {
        this.services = services;
    }

    /** Such as "Ann wins, 5–3". */
    static String claim(StoredTournament event, ResultReport report) {
        Points score = report.score();
        return tr("report.claim", event.nameOf(report.winner()))
                + (score == null ? "" : ", " + (score.a() > score.b() ? score : score.swapped()));
    }

    void show(List<ResultReport> waiting) {
        if (waiting.equals(shown)) {
            return;
        }
        shown = waiting;
        removeAll();
        if (!shown.isEmpty()) {
            add(new H2(tr("report.title")));
        }
        shown.stream()
                .collect(groupingBy(ResultReport::match, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(comparingInt(reports -> -reports.size()))
                .forEach(reports -> add(card(reports)));
    }

    private Div card(List<ResultReport> reports) {
        StoredTournament event = services.tournaments().get(reports.get(0).event());
        Div card = Blocks.of(
                "card report",
                Blocks.row(
                        new H3(Labels.players(
                                event, event.tournament().pairing(reports.get(0).fixture()))),
                        Blocks.of(
                                reports.size() > 1 ? "tag alarm" : "tag notable",
                                new Text(tr(reports.size() > 1 ? "report.dispute" : "report.toConfirm")))));
        for (ResultReport report : reports) {
            card.add(Blocks.row(
                    new Span(tr("report.says", event.nameOf(report.from()), claim(event, report))),
                    Buttons.plain(
                            tr("report.confirm"),
                            () -> services.saved(
                                    tr("result.saved", event.nameOf(report.winner())),
                                    services.results()
                                            .record(CurrentUser.actor(), report.match(), report.outcome())))));
        }
        return card;
    }
}
