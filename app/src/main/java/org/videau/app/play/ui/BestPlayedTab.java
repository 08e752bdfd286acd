package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.play.AnalysedSide;
import org.videau.app.play.PerformanceService;
import org.videau.app.play.Viewer;

/** A tournament's lowest error rates: all of them for an organiser, and for anyone else those that their players show. */
@SpringComponent
@Order(81)
record BestPlayedTab(PerformanceService performances, PlayerService players) implements TournamentTab {
    private static final int LISTED = 10;

    @Override
    public String name() {
        return "rates";
    }

    @Override
    public String title() {
        return tr("rate.bestPlayed");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return !best(event).isEmpty();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        List<Element> rows = best(event).stream()
                .limit(LISTED)
                .map(side -> new ListRow(players.get(side.player()).name())
                        .link(ReplayView.route(side.source(), ""))
                        .details(
                                tr(
                                        "me.against",
                                        players.get(side.match().opponentOf(side.player()))
                                                .name()),
                                tr("rate.decisions", side.decisions()))
                        .end(new Element("strong").text(Figures.rate(side.errorRate())), Icon.CHEVRON_RIGHT.element())
                        .element())
                .toList();
        return new Card(tr("rate.lowest"))
                .rows(rows)
                .element()
                .appendChild(HtmlFragment.hint(
                        tr("rate.bestHelp", PerformanceService.FEWEST_DECISIONS) + " " + tr("analysis.unofficial")));
    }

    @Override
    public Topic otherChanges() {
        return PerformanceService.ANY_RATE;
    }

    private List<AnalysedSide> best(StoredTournament event) {
        return performances.bestOf(new Viewer(CurrentUser.actor(), Optional.empty()), event.id());
    }
}
