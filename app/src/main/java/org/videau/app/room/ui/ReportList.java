package org.videau.app.room.ui;

import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import java.util.stream.Collectors;
import com.vaadin.flow.component.html.Div;
import org.videau.app.tournament.Event;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import org.videau.app.tournament.ui.Labels;
import java.util.LinkedHashMap;
import java.util.List;
import org.videau.rules.tournament.Points;
import org.videau.app.room.Report;
import org.videau.app.room.Room;
import org.videau.app.tournament.ui.Services;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.Text;
import org.videau.app.shell.Visitor;
import static org.videau.app.shell.Texts.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.Comparator.comparingInt;

/** Results that players have sent and nobody has confirmed, disagreements first. */
final class ReportList extends Div {
    private final transient Services services;
    private List<Report> shown = List.of();

    ReportList(Services services) {
        this.services = services;
    }

    /** Such as "Ann wins, 5–3". */
    static String claim(Event event, Report report) {
        Points score = report.score();
        return tr("report.claim", event.nameOf(report.winner())) + (score == null ? "" : ", " + (score.a() > score.b() ? score : score.swapped()));
    }

    void show(Room room) {
        if (room.reports().equals(shown)) {
            return;
        }
        shown = room.reports();
        removeAll();
        if (!shown.isEmpty()) {
            add(new H2(tr("report.title")));
        }
        shown.stream().collect(groupingBy(Report::match, LinkedHashMap::new, Collectors.toList())).values().stream()
                .sorted(comparingInt(reports -> -reports.size()))
                .forEach(reports -> add(card(reports)));
    }

    private Div card(List<Report> reports) {
        Event event = services.tournaments().get(reports.get(0).event());
        Div card = Blocks.of("card report", Blocks.row(new H3(Labels.players(event, event.tournament().pairing(reports.get(0).fixture()))),
                Blocks.of(reports.size() > 1 ? "tag alarm" : "tag notable", new Text(tr(reports.size() > 1 ? "report.dispute" : "report.toConfirm")))));
        for (Report report : reports) {
            card.add(Blocks.row(new Span(tr("report.says", event.nameOf(report.from()), claim(event, report))), Buttons.plain(tr("report.confirm"),
                    () -> services.saved(tr("result.saved", event.nameOf(report.winner())), services.results().record(Visitor.actor(), report.match(), report.outcome())))));
        }
        return card;
    }
}
