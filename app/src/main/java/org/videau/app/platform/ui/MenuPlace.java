package org.videau.app.platform.ui;

import org.videau.app.platform.store.Topic;

/** A view that joins the menu only once the club has something to show in it. */
public interface MenuPlace {
    String route();

    boolean isEarned();

    Topic changes();
}
