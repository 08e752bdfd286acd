package org.videau.app.play.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.function.ObjIntConsumer;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.springframework.core.annotation.Order;
import org.videau.app.play.GameQueries;
import org.videau.app.play.TranscriptService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.TournamentTab;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Pairing;

/** A tournament's games on screen and its transcripts. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
@Order(80)
final class GameRecordsTab implements TournamentTab {
    private final HtmlFragment root = new HtmlFragment();
    private final GameQueries games;
    private final TranscriptService transcripts;

    GameRecordsTab(GameQueries games, TranscriptService transcripts) {
        this.games = games;
        this.transcripts = transcripts;
    }

    @Override
    public String title() {
        return tr("game.records");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return !games.of(event).isEmpty() || !transcripts.of(event).isEmpty();
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        DataTable table = new DataTable(title(), tr("export.round"), tr("nav.players"), "");
        ObjIntConsumer<Element> row = (link, fixture) -> {
            Pairing pairing = event.tournament().pairing(fixture);
            table.row(Labels.place(event.tournament(), pairing.round()), Labels.players(event, pairing), link);
        };
        games.of(event)
                .forEach((fixture, id) -> row.accept(
                        event.tournament().pairing(fixture).isPlayable()
                                ? HtmlFragment.link("game/" + id, tr("lobby.watch"))
                                : HtmlFragment.link("replay/game/" + id, tr("replay.title")),
                        fixture));
        transcripts
                .of(event)
                .forEach(fixture -> row.accept(
                        HtmlFragment.link("replay/match/" + event.match(fixture).id(), tr("replay.title")), fixture));
        root.show(table.element());
    }
}
