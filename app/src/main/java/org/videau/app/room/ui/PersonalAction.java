package org.videau.app.room.ui;

import com.vaadin.flow.component.Component;
import org.videau.rules.tournament.Pairing;
import org.videau.app.room.Participant;

/** Something that another feature offers a player beside a match that is ready. */
public interface PersonalAction {
    Component of(String token, Participant player, Pairing pairing);
}
