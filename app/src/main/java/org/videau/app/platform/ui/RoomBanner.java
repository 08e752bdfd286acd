package org.videau.app.platform.ui;

import org.jsoup.nodes.Element;

/** What the room or the organiser is being told, above every page. Whatever changes it must show everywhere. */
@FunctionalInterface
public interface RoomBanner {
    Element element();
}
