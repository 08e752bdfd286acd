package org.videau.app.platform.ui.kit;

import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.springframework.util.StringUtils;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.Id;

/**
 * Shows a tree of plain elements as one component. A large bracket would otherwise keep thousands of
 * components on the server. Text set with {@link Element#text} is escaped. The HTML travels in parts, of which
 * Vaadin only sends those that have changed.
 */
@Tag("videau-fragment")
public final class HtmlFragment extends Div {
    private static final String ACTION = "event.target.closest('[data-action]')?.dataset.action";

    /** As many as {@code page.js} puts together again. */
    private static final int MOST_PARTS = 100;

    private static final int FEWEST_PIECES_IN_A_PART = 4;
    private static final String PIECE = "data-piece";

    /** It never leaves the server, so no text on a page can hold it. */
    private static final String CUT = Secrets.token();

    private int partsShown;

    public HtmlFragment() {}

    public HtmlFragment(Element content) {
        show(content);
    }

    public static Element element(String tag, String classNames) {
        return new Element(tag).attr("class", classNames);
    }

    /** A button whose presses reach {@link #onAction} with this id. */
    public static Element button(long id, String classNames) {
        return button(Long.toString(id), classNames);
    }

    /** For a button that one number does not name. Its presses reach {@link #onNamedAction}. */
    public static Element button(String name, String classNames) {
        return element("button", classNames).attr("type", "button").attr("data-action", name);
    }

    public static Element button(Id id, String classNames) {
        return button(id.value(), classNames);
    }

    /** Marks one of many elements that change one at a time, as the cards of a bracket do. */
    public static Element piece(Element element) {
        return element.attr(PIECE, true);
    }

    /** As {@link Blocks#heading}, for a page that has no components. */
    public static Element heading(String title, String subtitle, Element... actions) {
        Element words = new Element("div").appendChild(new Element("h1").text(title));
        return element("div", "heading")
                .appendChild(subtitle.isEmpty() ? words : words.appendChild(hint(subtitle)))
                .appendChild(element("div", "row").appendChildren(List.of(actions)));
    }

    /** A box that scrolls sideways, by keyboard too. */
    public static Element scrolling(String label) {
        return element("div", "scroll")
                .attr("role", "group")
                .attr("aria-label", label)
                .attr("tabindex", "0");
    }

    public static Element hint(String text) {
        return element("div", "hint").text(text);
    }

    /** What a list says when it has nothing to show. */
    public static Element empty(String whatNext) {
        return element("div", "empty").appendChild(Icon.INBOX.element()).appendText(whatNext);
    }

    public static Element link(String route, String text) {
        return new Element("a").attr("href", route).text(text);
    }

    public HtmlFragment onAction(LongConsumer handler) {
        return onNamedAction(id -> handler.accept(Long.parseLong(id)));
    }

    public HtmlFragment onNamedAction(Consumer<String> handler) {
        getElement()
                .addEventListener(
                        "click",
                        click -> Notices.attempt(
                                () -> handler.accept(click.getEventData().getString(ACTION))))
                .addEventData(ACTION)
                .setFilter(ACTION + " !== undefined");
        return this;
    }

    public void show(Element content) {
        List<String> parts = partsOf(content);
        for (int index = 0; index < Math.max(parts.size(), partsShown); index++) {
            getElement().setProperty("part" + index, index < parts.size() ? parts.get(index) : "");
        }
        partsShown = parts.size();
    }

    private static List<String> partsOf(Element content) {
        List<String> pieces = piecesOf(content);
        int size = Math.max(FEWEST_PIECES_IN_A_PART, pieces.size() / MOST_PARTS + 1);
        return IntStream.iterate(0, first -> first < pieces.size(), first -> first + size)
                .mapToObj(first -> String.join("", pieces.subList(first, Math.min(pieces.size(), first + size)))
                        .intern())
                .toList();
    }

    /** Its HTML, cut before table rows and {@linkplain #piece pieces}, so that a change to one leaves the others as they were. */
    public static List<String> piecesOf(Element content) {
        Document page = new Document("");
        page.outputSettings().prettyPrint(false);
        page.appendChild(content)
                .select("tr, [" + PIECE + "]")
                .removeAttr(PIECE)
                .forEach(piece -> piece.before(new TextNode(CUT)));
        // Pages that are drawn apart, for a search say, still share the pieces that are the same.
        return Stream.of(StringUtils.delimitedListToStringArray(page.html(), CUT))
                .map(String::intern)
                .toList();
    }

    public static Element playerLink(long player, String name) {
        return link("player/" + player, name);
    }
}
