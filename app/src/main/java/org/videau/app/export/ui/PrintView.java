package org.videau.app.export.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteParameters;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.problem.ProblemException;
import org.videau.app.selfservice.LinkService;
import org.videau.app.tables.ui.Calls;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.StandingsDrawing;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;

/** A page laid out for paper. */
@Route("print/:id(\\d{1,18})/:paper")
@AnonymousAllowed
public final class PrintView extends Main implements BeforeEnterObserver, HasDynamicTitle {

    private final transient TournamentService tournaments;
    private final transient Calls calls;
    private final transient LinkService links;

    PrintView(TournamentService tournaments, Calls calls, LinkService links) {
        this.tournaments = tournaments;
        this.calls = calls;
        this.links = links;

        addClassName("paper");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        RouteParameters address = navigation.getRouteParameters();
        NotFoundView.unlessFound(navigation, () -> {
            StoredTournament event = tournaments.get(address.getLong("id").orElseThrow());
            Printout printout = Arrays.stream(Printout.values())
                    .filter(kind -> address.get("paper").equals(Optional.of(kind.route())) && kind.appliesTo(event))
                    .findFirst()
                    .orElseThrow(() -> ProblemException.notFound("page.notFound"));
            removeAll();
            add(
                    Blocks.heading(
                            event.name() + " · " + tr("paper." + printout),
                            Buttons.primary(
                                    tr("paper.print"),
                                    () -> UI.getCurrent().getPage().executeJs("print()"))),
                    Blocks.hint(Texts.date(event.details().date())),
                    new HtmlFragment(content(event, printout)));
        });
    }

    private Element content(StoredTournament event, Printout printout) {
        return switch (printout) {
            case BRACKET -> PrintedBrackets.of(event);
            case PAIRINGS -> pairings(event);
            case SLIPS -> slips(event);
            case STANDINGS -> StandingsDrawing.of(event);
            case LINKS -> links(event);
        };
    }

    private Element pairings(StoredTournament event) {
        Element page = new Element("div");
        page.appendElement("p")
                .text(event.tournament().ready().stream()
                        .map(pairing -> Labels.place(event.tournament(), pairing.round()))
                        .distinct()
                        .collect(joining(", ")));
        return page.appendChild(calls.table(event, ""));
    }

    private Element slips(StoredTournament event) {
        Element slips = HtmlFragment.element("div", "slips");

        for (Pairing pairing : event.tournament().ready()) {
            Element slip = slips.appendElement("section");
            slip.appendElement("h2").text(calls.where(event, pairing));
            slip.appendElement("p")
                    .text(String.join(
                            " · ",
                            event.name(),
                            Labels.place(event.tournament(), pairing),
                            tr("match.number", String.valueOf(pairing.id())),
                            tr("match.length", event.tournament().length(pairing))));
            DataTable boxes = new DataTable(
                    Labels.players(event, pairing), tr("field.name"), tr("paper.score"), tr("paper.signature"));
            pairing.entries().forEach(entry -> boxes.row(event.nameOf(entry), "", ""));
            slip.appendChild(boxes.element());
        }
        return slips;
    }

    private Element links(StoredTournament event) {
        List<Entry> entries = event.tournament().activeEntries().stream()
                .sorted(comparing(Entry::name, Names.ORDER))
                .toList();
        Map<Integer, String> tokens = links.issue(
                CurrentUser.actor(), event.id(), entries.stream().map(Entry::id).toList());
        Element slips = HtmlFragment.element("div", "slips");
        for (Entry entry : entries) {
            Element slip = slips.appendElement("section");
            slip.appendElement("h2").text(entry.name());
            slip.appendChild(QrCode.of(Addresses.of("me/" + tokens.get(entry.id()))))
                    .appendElement("p")
                    .text(tr("desk.linkHelp"));
        }
        return slips;
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("paper.print"));
    }
}
