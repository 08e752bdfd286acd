package org.videau.app.platform.ui;

import org.jsoup.nodes.Element;
import org.videau.app.platform.store.Topic;

/** The club's logo and name, which the layout shows and a higher floor knows. */
public interface Brand {
    String name();

    Element element();

    Topic changes();
}
