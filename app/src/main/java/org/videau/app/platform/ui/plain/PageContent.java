package org.videau.app.platform.ui.plain;

import org.jsoup.nodes.Element;

/** What a plain page shows. A link to it unfolds in a chat as its {@code title} and its {@code state}. */
public record PageContent(String title, String state, Element body) {}
