package org.videau.app.play.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jsoup.nodes.Element;
import org.videau.app.play.Games;
import org.videau.app.play.LobbyService;
import org.videau.app.play.TranscriptService;
import org.videau.app.room.Participant;
import org.videau.app.room.ui.PersonalAction;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Markup;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Extension;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.Panel;
import org.videau.app.tournament.ui.Services;
import org.videau.rules.tournament.Pairing;

/** Ties play on screen to a tournament's page and to its players' own pages. */
@org.springframework.stereotype.Component
record OnScreen(LobbyService lobby, Games games, TranscriptService transcripts) implements Extension, PersonalAction {

    @Override
    public Component of(String token, Participant player, Pairing pairing) {
        boolean opened = games.of(player.event()).containsKey(pairing.id());
        return Buttons.plain(
                tr(opened ? "game.join" : "game.playOnScreen"),
                () -> UI.getCurrent()
                        .navigate(lobby.forMatch(token, pairing.id()).route()));
    }

    @Override
    public Optional<Panel> panel(Services services) {
        return Optional.of(new Records());
    }

    private final class Records implements Panel {
        private final Markup root = new Markup();

        @Override
        public String title() {
            return tr("game.records");
        }

        @Override
        public boolean appliesTo(Event event) {
            return !games.of(event).isEmpty() || !transcripts.of(event).isEmpty();
        }

        @Override
        public Component component() {
            return root;
        }

        @Override
        public void show(Event event) {
            DataTable table = new DataTable(title(), tr("export.round"), tr("nav.players"), "");
            ObjIntConsumer<Element> row = (link, fixture) -> {
                Pairing pairing = event.tournament().pairing(fixture);
                table.row(Labels.place(event.tournament(), pairing.round()), Labels.players(event, pairing), link);
            };
            games.of(event)
                    .forEach((fixture, id) -> row.accept(
                            event.tournament().pairing(fixture).isPlayable()
                                    ? Markup.link("game/" + id, tr("lobby.watch"))
                                    : Markup.link("replay/game/" + id, tr("replay.title")),
                            fixture));
            transcripts
                    .of(event)
                    .forEach(fixture -> row.accept(
                            Markup.link("replay/match/" + event.match(fixture).id(), tr("replay.title")), fixture));
            root.show(table.element());
        }
    }
}
