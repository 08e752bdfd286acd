package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.TournamentSummary;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;

/** The home page. */
@Route(value = "", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.tournaments", order = 1)
public final class TournamentsView extends Div implements HasDynamicTitle {
    private final transient TournamentService tournaments;
    private static final int SHOWN = 60;

    private final HtmlFragment list = new HtmlFragment();
    private final Button repeat;
    private final TextField search = Fields.search(tr("tournament.find"), typed -> refresh());

    TournamentsView(TournamentService tournaments, SetupDialog setup, ShortcutDialogs shortcuts, LiveUpdates live) {
        this.tournaments = tournaments;
        repeat = Buttons.plain(tr("repeat.title"), shortcuts::repeat);
        add(
                CurrentUser.may(Right.ORGANISE)
                        ? Blocks.heading(
                                tr("nav.tournaments"),
                                Buttons.plain(tr("standalone.title"), shortcuts::standalone),
                                repeat,
                                Buttons.primary(tr("tournament.new"), setup::create))
                        : Blocks.heading(tr("nav.tournaments")),
                search,
                list);
        live.follow(this, TournamentService.ANY_TOURNAMENT, this::refresh);
    }

    private void refresh() {
        List<TournamentSummary> events = tournaments.all();
        repeat.setVisible(!events.isEmpty());
        search.setVisible(events.size() > SHOWN);
        if (events.isEmpty()) {
            list.show(HtmlFragment.element("div", "empty")
                    .text(tr(CurrentUser.may(Right.ORGANISE) ? "tournament.noneYet" : "tournament.noneYetVisitor")));
            return;
        }
        Element cards = HtmlFragment.element("div", "cards");
        events.stream()
                .filter(event -> search.getValue().isBlank()
                        || Names.matches(event.name() + " " + event.date(), search.getValue()))
                .sorted(comparing(event -> event.status() == StoredTournament.Status.FINISHED))
                .limit(SHOWN)
                .forEach(event -> {
                    Element card = cards.appendElement("a").addClass("card").attr("href", "tournaments/" + event.id());
                    card.appendChild(HtmlFragment.element(
                                    "span", event.status() == StoredTournament.Status.FINISHED ? "tag" : "tag notable")
                            .text(tr("tournament.status." + event.status())));
                    card.appendElement("h2").text(event.name());
                    card.appendChild(HtmlFragment.element("span", "hint")
                            .text(Texts.date(event.date()) + " · " + tr("player.count", event.players())));
                });
        list.show(cards);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.tournaments"));
    }
}
