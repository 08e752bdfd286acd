package org.videau.app.play.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.play.GameOpened;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LobbyService;
import org.videau.app.selfservice.Participant;
import org.videau.app.selfservice.ui.PersonalAction;
import org.videau.app.store.Topic;
import org.videau.app.ui.kit.Buttons;
import org.videau.rules.tournament.Pairing;

/** Offers players, on their own pages, to play a match on screen. */
@SpringComponent
record PlayExtension(LobbyService lobby, GameQueries games) implements PersonalAction {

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
}
