package org.videau.app.ranking.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import java.util.stream.IntStream;
import org.videau.app.ranking.Career;
import org.videau.app.ranking.RankingService;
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
@Menu(title = "nav.ranking", order = 4)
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
                Blocks.hint(tr("ranking.help")),
                Blocks.of("toolbar", search),
                list,
                count);
        live.follow(this, Topic.of(TournamentChanged.class), this::refresh);
    }

    private void refresh() {
        List<Career> careers = ranking.ranking();
        if (careers.isEmpty()) {
            list.show(HtmlFragment.element("div", "empty").text(tr("ranking.none")));
            return;
        }
        DataTable table = new DataTable(
                tr("nav.ranking"),
                tr("standings.rank"),
                tr("field.name"),
                tr("field.club"),
                tr("field.rating"),
                tr("standings.wins"),
                tr("standings.losses"),
                tr("ranking.experience"));
        IntStream.range(0, careers.size())
                .filter(index -> search.getValue().isBlank()
                        || Names.matches(careers.get(index).player().name(), search.getValue()))
                .limit(SHOWN)
                .forEach(index -> {
                    Career career = careers.get(index);
                    table.row(
                            index + 1,
                            HtmlFragment.playerLink(
                                    career.player().id(), career.player().name()),
                            career.player().club(),
                            Math.round(career.rating().value()),
                            career.wins(),
                            career.losses(),
                            career.rating().experience());
                });
        list.show(table.onlyWhenWide(2, 6).element().addClass("ranking"));
        count.setText(careers.size() > SHOWN ? tr("player.more", SHOWN, careers.size()) : "");
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.ranking"));
    }
}
