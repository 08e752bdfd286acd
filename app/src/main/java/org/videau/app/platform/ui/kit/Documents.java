package org.videau.app.platform.ui.kit;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** The HTML documents that are served or published without Vaadin. */
public final class Documents {

    private static final String HEAD = """
            <!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
            """;

    private Documents() {}

    /** In the current language. {@code skeleton} goes on from the common head, and must hold nobody's text. */
    public static Document of(String title, String skeleton) {
        Document page = Jsoup.parse(HEAD + skeleton);
        page.outputSettings().prettyPrint(false);
        page.title(title);
        page.expectFirst("html").attr("lang", Texts.locale().getLanguage());
        return page;
    }
}
