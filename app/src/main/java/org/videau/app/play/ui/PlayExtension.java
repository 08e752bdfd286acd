package org.videau.app.play.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jsoup.nodes.Element;
import org.videau.app.play.GameOpened;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LobbyService;
import org.videau.app.play.TranscriptService;
import org.videau.app.room.Participant;
import org.videau.app.room.ui.PersonalAction;
import org.videau.app.store.Topic;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.Services;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.tournament.ui.TournamentTab;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Pairing;

/** Ties play on screen to a tournament's page and to its players' own pages. */
@org.springframework.stereotype.Component
record PlayExtension(LobbyService lobby, GameQueries games, TranscriptService transcripts)
        implements TournamentPageExtension, PersonalAction {

    @Override
    public Component of(String token, Participant player, Pairing pairing) {
        boolean opened = games.of(player.event()).containsKey(pairing.id());
        return Buttons.plain(
                tr(opened ? "game.join" : "game.playOnScreen"),
                () -> UI.getCurrent()
                        .navigate(lobby.forMatch(token, pairing.id()).route()));
    }

    @Override
    public Topic topic() {
        return Topic.of(GameOpened.class);
    }

    @Override
    public Optional<TournamentTab> tab(Services services) {
        return Optional.of(new Records());
    }

    private final class Records implements TournamentTab {
        private final HtmlFragment root = new HtmlFragment();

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
                            HtmlFragment.link(
                                    "replay/match/" + event.match(fixture).id(), tr("replay.title")),
                            fixture));
            root.show(table.element());
        }
    }
}
