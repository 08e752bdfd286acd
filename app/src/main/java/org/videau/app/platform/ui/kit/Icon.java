package org.videau.app.platform.ui.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.Component;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.springframework.core.io.ClassPathResource;

/** The Bootstrap Icons that screens use, each named as its file is. They go inline, so they print and take the text's colour. */
public enum Icon {
    BAR_CHART,
    BOX_ARROW_IN_RIGHT,
    BOX_ARROW_RIGHT,
    CALENDAR3,
    CALENDAR_EVENT,
    CASH_COIN,
    CHEVRON_LEFT,
    CHEVRON_RIGHT,
    CIRCLE_HALF,
    CLIPBOARD_CHECK,
    DICE_5,
    DISPLAY,
    GEAR,
    GRAPH_UP,

    HOUSE,
    INBOX,
    LADDER,
    MEGAPHONE,
    PAUSE_FILL,
    PENCIL,
    PEOPLE,
    PERSON,
    PERSON_CHECK,
    PERSON_PLUS,
    PLUS,
    SEARCH,
    THREE_DOTS,
    TRANSLATE,
    TRASH,
    TROPHY,
    TROPHY_FILL,
    WIFI;

    private static final String FOLDER = "META-INF/resources/webjars/bootstrap-icons/1.13.1/icons/";
    private static final Map<Icon, Element> READ = new ConcurrentHashMap<>();

    public Element element() {
        return READ.computeIfAbsent(this, Icon::read).clone();
    }

    public Component component() {
        return new HtmlFragment(element());
    }

    private Element read() {
        try {
            String svg = new ClassPathResource(
                            FOLDER + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg")
                    .getContentAsString(UTF_8);
            return Jsoup.parseBodyFragment(svg.replaceAll(">\\s+<", "><"))
                    .expectFirst("svg")
                    .attr("class", "icon")
                    .attr("aria-hidden", "true");
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
