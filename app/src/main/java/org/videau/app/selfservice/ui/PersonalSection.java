package org.videau.app.selfservice.ui;

import com.vaadin.flow.component.Component;
import org.videau.app.selfservice.LinkHolder;

/** What another feature adds to the end of a person's own page. It follows its own changes. */
public interface PersonalSection {

    Component of(String token, LinkHolder me);
}
