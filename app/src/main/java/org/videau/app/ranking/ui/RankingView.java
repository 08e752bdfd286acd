package org.videau.app.ranking.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.videau.app.ranking.Career;
import org.videau.app.ranking.RankingService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Texts;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.text.Names;

@Route(value = "ranking", layout = Frame.class)
@AnonymousAllowed
public final class RankingView extends Div implements HasDynamicTitle {
    private static final int SHOWN = 200;

    private final transient RankingService ranking;
    private final Markup list = new Markup();
    private final Div count = Blocks.hint("");
    private final TextField search = Fields.search(tr("player.find"), typed -> refresh());

    RankingView(RankingService ranking, Live live) {
        this.ranking = ranking;
        add(
                Blocks.heading(tr("nav.ranking")),
                Blocks.hint(tr("ranking.help")),
                Blocks.of("toolbar", search),
                list,
                count);
        live.follow(this, Set.of(TournamentService.ANY_RESULT), this::refresh);
    }

    private void refresh() {
        List<Career> careers = ranking.ranking();
        if (careers.isEmpty()) {
            list.show(Markup.element("div", "empty").text(tr("ranking.none")));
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
                            Markup.playerLink(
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
