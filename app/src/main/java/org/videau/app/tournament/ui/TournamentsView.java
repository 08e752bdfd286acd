package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.access.Right;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.EventSummary;
import org.videau.app.tournament.ShortcutService;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.text.Names;

/** The home page. */
@Route(value = "", layout = Frame.class)
@AnonymousAllowed
public final class TournamentsView extends Div implements HasDynamicTitle {
    private final transient Services services;
    private static final int SHOWN = 60;

    private final Markup list = new Markup();
    private final Button repeat;
    private final TextField search = Fields.search(tr("tournament.find"), typed -> refresh());

    TournamentsView(Services services, ShortcutService shortcuts, Live live) {
        this.services = services;
        repeat = Buttons.plain(tr("repeat.title"), () -> ShortcutSheets.repeat(services, shortcuts));
        add(
                Visitor.may(Right.ORGANISE)
                        ? Blocks.heading(
                                tr("nav.tournaments"),
                                Buttons.plain(
                                        tr("standalone.title"), () -> ShortcutSheets.standalone(services, shortcuts)),
                                repeat,
                                Buttons.primary(tr("tournament.new"), () -> SetupSheet.create(services)))
                        : Blocks.heading(tr("nav.tournaments")),
                search,
                list);
        live.follow(this, Set.of(TournamentService.ANY_TOURNAMENT), this::refresh);
    }

    private void refresh() {
        List<EventSummary> events = services.tournaments().all();
        repeat.setVisible(!events.isEmpty());
        search.setVisible(events.size() > SHOWN);
        if (events.isEmpty()) {
            list.show(Markup.element("div", "empty")
                    .text(tr(Visitor.may(Right.ORGANISE) ? "tournament.noneYet" : "tournament.noneYetVisitor")));
            return;
        }
        Element cards = Markup.element("div", "cards");
        events.stream()
                .filter(event -> search.getValue().isBlank()
                        || Names.matches(event.name() + " " + event.date(), search.getValue()))
                .sorted(comparing(event -> event.status() == Event.Status.FINISHED))
                .limit(SHOWN)
                .forEach(event -> {
                    Element card = cards.appendElement("a").addClass("card").attr("href", "tournaments/" + event.id());
                    card.appendChild(
                            Markup.element("span", event.status() == Event.Status.FINISHED ? "tag" : "tag notable")
                                    .text(tr("tournament.status." + event.status())));
                    card.appendElement("h2").text(event.name());
                    card.appendChild(Markup.element("span", "hint")
                            .text(Texts.date(event.date()) + " · " + tr("player.count", event.entries())));
                });
        list.show(cards);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.tournaments"));
    }
}
