package org.videau.app.shell;

import com.vaadin.flow.component.html.Div;
import java.util.function.LongConsumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Shows a tree of plain elements as one component. A 128-player bracket on 200 phones would otherwise keep a hundred
 * thousand components on the server. Text set with {@link Element#text} is escaped.
 */
public final class Markup extends Div {
    private static final String ACTION = "event.target.closest('[data-action]')?.dataset.action";

    public Markup() {}

    public Markup(Element content) {
        show(content);
    }

    public static Element element(String tag, String classNames) {
        return new Element(tag).attr("class", classNames);
    }

    /** A button whose presses reach {@link #onAction} with this id. */
    public static Element button(long id, String classNames) {
        return element("button", classNames).attr("type", "button").attr("data-action", Long.toString(id));
    }

    public static Element link(String route, String text) {
        return new Element("a").attr("href", route).text(text);
    }

    public Markup onAction(LongConsumer handler) {
        getElement()
                .addEventListener(
                        "click",
                        click -> Notices.attempt(() -> handler.accept(
                                Long.parseLong(click.getEventData().getString(ACTION)))))
                .addEventData(ACTION)
                .setFilter(ACTION + " !== undefined");
        return this;
    }

    public void show(Element content) {
        Document page = new Document("");
        page.outputSettings().prettyPrint(false);
        getElement().setProperty("innerHTML", page.appendChild(content).html());
    }

    public static Element playerLink(long player, String name) {
        return link("player/" + player, name);
    }
}
