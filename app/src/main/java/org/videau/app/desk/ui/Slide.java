package org.videau.app.desk.ui;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.HtmlFragment;

/**
 * One screenful of the wall. Only the one in view is drawn.
 *
 * @param tag names its event or its festival
 * @param route where its QR code leads
 */
record Slide(Element tag, String route, String title, Supplier<Element> content) {
    private static final int ROWS = 12;
    private static final int COLUMNS = 2;

    /** The wall puts the slide's QR code in it. */
    static Element invitation() {
        return HtmlFragment.element("div", "invitation");
    }

    /** As many slides as the lines need, evenly filled. {@code kind} is a class of the style sheet. */
    static List<Slide> lists(Element tag, String route, String title, String kind, List<List<String>> lines) {
        int pages = Math.floorDiv(lines.size() - 1, ROWS * COLUMNS) + 1;
        return IntStream.range(0, pages)
                .mapToObj(page -> new Slide(
                        tag,
                        route,
                        title,
                        () -> columns(lines.subList(page * lines.size() / pages, (page + 1) * lines.size() / pages))
                                .addClass(kind)))
                .toList();
    }

    private static Element columns(List<List<String>> lines) {
        int rows = lines.size() <= ROWS ? ROWS : (lines.size() + 1) / COLUMNS;
        Element columns = HtmlFragment.element("div", "lists");
        for (int top = 0; top < lines.size(); top += rows) {
            Element table = columns.appendElement("table").appendElement("tbody");
            for (List<String> line : lines.subList(top, Math.min(lines.size(), top + rows))) {
                Element row = table.appendElement("tr");
                line.forEach(
                        cell -> row.appendElement("td").appendElement("span").text(cell));
            }
        }
        return columns;
    }
}
