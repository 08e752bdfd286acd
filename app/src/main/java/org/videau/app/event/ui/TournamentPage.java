package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.event.AboutTournament;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.plain.PageAddress;
import org.videau.app.platform.ui.plain.PageContent;
import org.videau.app.platform.ui.plain.PlainPage;

/** A tournament as visitors read it. */
@SpringComponent
record TournamentPage(TournamentService tournaments, Headline headline, List<TournamentTab> tabs) implements PlainPage {
    @Override
    public String routes() {
        return "tournaments" + ID;
    }

    @Override
    public boolean yieldsToItsView(PageAddress address, boolean remembered) {
        return needsTheView(idOf(address), remembered);
    }

    /** Until the draw, a phone that remembers its member enters them with one tap. */
    boolean needsTheView(EventId id, boolean remembered) {
        return CurrentUser.may(Right.SCORE)
                || (remembered
                        && tournaments.among(List.of(id)).stream()
                                .anyMatch(event -> event.status() == StoredTournament.Status.REGISTRATION));
    }

    @Override
    public Topic changes(PageAddress address) {
        return tabs.stream()
                .filter(tab -> tab.name().equals(address.part()))
                .map(TournamentTab::otherChanges)
                .reduce(AboutTournament.topic(idOf(address)), Topic::or);
    }

    /** An address that names no tab follows the first, such as the bracket after the draw. */
    @Override
    public PageContent draw(PageAddress address) {
        StoredTournament event = tournaments.get(idOf(address));
        List<TournamentTab> offered =
                tabs.stream().filter(tab -> tab.appliesTo(event)).toList();
        TournamentTab shown = offered.stream()
                .filter(tab -> tab.name().equals(address.part()))
                .findFirst()
                .orElse(offered.get(0));
        Element bar = HtmlFragment.element("nav", "tabs").attr("aria-label", event.name());
        offered.forEach(tab -> bar.appendChild(
                HtmlFragment.link(address.routeTo(tab.equals(offered.get(0)) ? "" : tab.name()), tab.title())
                        .attr("aria-current", tab.equals(shown) ? "page" : "false")));
        Element toolbar = HtmlFragment.element("div", "row toolbar");
        if (shown.isSearched()) {
            toolbar.appendChild(address.searchBox(tr("player.find")));
        }
        return new PageContent(
                event.name(),
                stateOf(event),
                HtmlFragment.element("div", BracketDrawing.isWide(event) ? "event-page wide" : "event-page")
                        .appendChild(headline.plain(event, address.route()))
                        .appendChild(bar)
                        .appendChild(toolbar)
                        .appendChild(
                                HtmlFragment.element("div", "tab").appendChild(shown.draw(event, address.search()))));
    }

    private static String stateOf(StoredTournament event) {
        Optional<String> now = event.status() == StoredTournament.Status.FINISHED
                ? Optional.of(String.join(", ", Podium.winners(event)))
                        .filter(names -> !names.isEmpty())
                        .map(names -> tr("tournament.wonBy", names))
                : BracketDrawing.busiestRound(event.tournament().ready())
                        .map(round -> Labels.brief(event.tournament(), round));
        return now.map(words -> words + " · ").orElse("") + TournamentDrawing.facts(event);
    }

    private static EventId idOf(PageAddress address) {
        return new EventId(address.id().orElseThrow());
    }
}
