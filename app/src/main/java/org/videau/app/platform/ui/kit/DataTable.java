package org.videau.app.platform.ui.kit;

import java.util.Arrays;
import org.jsoup.nodes.Element;

/** A plain table, for {@link HtmlFragment}. It prints well and scrolls sideways on a phone. */
public final class DataTable {
    private final Element frame;
    private final Element body;

    public DataTable(String label, String... headings) {
        frame = HtmlFragment.scrolling(label);
        Element table = frame.appendElement("table").addClass("data");
        Element head = table.appendElement("thead").appendElement("tr");
        Arrays.stream(headings)
                .forEach(heading ->
                        head.appendElement(heading.isEmpty() ? "td" : "th").text(heading));
        body = table.appendElement("tbody");
    }

    /** One more column, whose heading is more than text. */
    public Element heading() {
        return frame.expectFirst("thead tr").appendElement("th");
    }

    /** A cell is an element, or anything else shown as text. */
    public Element row(Object... cells) {
        Element row = body.appendElement("tr");
        for (Object content : cells) {
            if (content instanceof Element element) {
                row.appendElement("td").appendChild(element);
            } else {
                row.appendElement("td")
                        .text(content instanceof Double number ? Texts.number(number) : content.toString());
            }
        }
        return row;
    }

    /** Leaves columns out on a phone, so that those that matter fit. Call it after the last row. */
    public DataTable onlyWhenWide(int... columns) {
        frame.getElementsByTag("tr")
                .forEach(row -> Arrays.stream(columns)
                        .forEach(column -> row.child(column).addClass("when-wide")));
        return this;
    }

    public Element element() {
        return frame;
    }
}
