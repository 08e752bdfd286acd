package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LiveGame;
import org.videau.app.play.TranscriptService;
import org.videau.rules.tournament.Pairing;

/** A tournament's games on screen and its transcripts. */
@SpringComponent
@Order(80)
record GameRecordsTab(GameQueries games, TranscriptService transcripts) implements TournamentTab {

    @Override
    public String name() {
        return "games";
    }

    @Override
    public String title() {
        return tr("game.records");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.played()
                .anyMatch(part ->
                        !games.idsOf(part).isEmpty() || !transcripts.of(part).isEmpty());
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        DataTable table = new DataTable(title(), tr("export.round"), tr("nav.players"), "");
        event.played().forEach(part -> addRows(table, part));
        return table.element();
    }

    private void addRows(DataTable table, StoredTournament event) {
        for (LiveGame game : games.of(event)) {
            Element links = new Element("div")
                    .appendChild(
                            game.hasEnded()
                                    ? HtmlFragment.link(
                                            "replay/game/" + game.id(),
                                            tr(
                                                    game.status() == LiveGame.Status.FINISHED
                                                            ? "analysis.title"
                                                            : "replay.title"))
                                    : HtmlFragment.link("game/" + game.id(), tr("lobby.watch")));
            if (games.isSetAside(game)) {
                links.appendChild(HtmlFragment.hint(tr("game.setAside")));
            }
            table.row(
                    Labels.place(
                            event,
                            event.tournament()
                                    .pairing(game.fixture().orElseThrow().fixture())),
                    Narration.name(game, WHITE) + " – " + Narration.name(game, RED),
                    links);
        }
        for (int fixture : transcripts.of(event)) {
            Pairing pairing = event.tournament().pairing(fixture);
            table.row(
                    Labels.place(event, pairing),
                    Labels.players(event, pairing),
                    HtmlFragment.link("replay/match/" + event.match(fixture).id(), tr("analysis.title")));
        }
    }
}
