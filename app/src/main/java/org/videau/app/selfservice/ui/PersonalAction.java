package org.videau.app.selfservice.ui;

import com.vaadin.flow.component.Component;
import org.videau.app.selfservice.Participant;
import org.videau.rules.tournament.Pairing;

/** Something that another feature offers a player beside a match that is ready. It follows its own changes. */
public interface PersonalAction {
    Component of(String token, Participant player, Pairing pairing);
}
