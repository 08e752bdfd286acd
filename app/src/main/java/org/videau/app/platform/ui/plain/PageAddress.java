package org.videau.app.platform.ui.plain;

import java.util.Locale;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/**
 * All that a plain page's drawing depends on, besides the club's facts.
 *
 * @param part a tab or a slide, or empty for the first
 * @param origin the scheme and host that the page was asked for at
 */
public record PageAddress(String route, Optional<Long> id, String part, String search, String origin, Locale language) {
    public static final String PART = "show";
    static final String SEARCH = "q";

    public String routeTo(String otherPart) {
        return otherPart.isEmpty() ? route : route + "?" + PART + "=" + otherPart;
    }

    /** The box whose text becomes {@link #search}. {@code live.js} follows it as it is typed. */
    public Element searchBox(String label) {
        Element form =
                HtmlFragment.element("form", "search").attr("role", "search").attr("action", route);

        form.appendChild(Icon.SEARCH.element())
                .appendElement("input")
                .attr("type", "search")
                .attr("name", SEARCH)
                .attr("value", search)
                .attr("maxlength", String.valueOf(TextLimits.MAX_LENGTH))
                .attr("autocomplete", "off")
                .attr("placeholder", label)
                .attr("aria-label", label);
        if (!part.isEmpty()) {
            form.appendElement("input")
                    .attr("type", "hidden")
                    .attr("name", PART)
                    .attr("value", part);
        }
        return form;
    }
}
