package org.videau.app.ranking.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.ranking.Career;
import org.videau.app.ranking.RankingService;
import org.videau.app.ranking.RankingTable;
import org.videau.app.store.Topic;
import org.videau.app.tournament.TournamentChanged;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;

@Route(value = "ranking", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.ranking", order = 3, icon = "BAR_CHART")
public final class RankingView extends Div implements HasDynamicTitle {
    private static final int SHOWN = 200;

    private final transient RankingService ranking;
    private final HtmlFragment list = new HtmlFragment();
    private final Div count = Blocks.hint("");
    private final TextField search = Fields.search(tr("player.find"), typed -> refresh());

    RankingView(RankingService ranking, LiveUpdates live) {
        this.ranking = ranking;
        add(
                Blocks.heading(tr("nav.ranking")),
                Blocks.of("toolbar", search),
                list,
                count,
                Blocks.hint(tr("ranking.help")));
        live.follow(this, Topic.of(TournamentChanged.class), this::refresh);
    }

    private void refresh() {
        RankingTable current = ranking.table();
        List<RankingTable.Line> lines = current.lines();
        if (lines.isEmpty()) {
            list.show(HtmlFragment.empty(tr("ranking.none")));
            return;
        }
        DataTable table = new DataTable(
                tr("nav.ranking"),
                tr("standings.rank"),
                tr("field.name"),
                tr("field.club"),
                tr("field.rating"),
                tr("ranking.movement"),
                tr("standings.wins"),
                tr("standings.losses"),
                tr("ranking.experience"));
        lines.stream()
                .filter(line -> search.getValue().isBlank()
                        || Names.matches(line.career().player().name(), search.getValue()))
                .limit(SHOWN)
                .forEach(line -> {
                    Career career = line.career();
                    table.row(
                            line.rank(),
                            HtmlFragment.playerLink(
                                    career.player().id(), career.player().name()),
                            career.player().club(),
                            new Element("strong")
                                    .text(String.valueOf(
                                            Math.round(career.rating().value()))),
                            Movement.of(line),
                            career.wins(),
                            career.losses(),
                            career.rating().experience());
                });
        list.show(table.onlyWhenWide(2, 7).element().addClass("ranking"));
        count.setText((lines.size() > SHOWN ? tr("player.more", SHOWN, lines.size()) + " " : "")
                + current.since().map(event -> tr("ranking.since", event)).orElse(""));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.ranking"));
    }
}
