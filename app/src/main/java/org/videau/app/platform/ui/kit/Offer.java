package org.videau.app.platform.ui.kit;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.router.BeforeEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * Something that a visitor may do. A screen shows it as a button. A plain page shows it as a link to its own view, which
 * takes the offer up as it opens.
 *
 * @param name empty for one that acts without asking, which no link may do
 */
public record Offer(String name, String label, Weight weight, Runnable action) {
    public static final String PARAMETER = "do";

    /** As in {@link Buttons}. */
    public enum Weight {
        PRIMARY,
        PLAIN,
        QUIET
    }

    public Button button() {
        return switch (weight) {
            case PRIMARY -> Buttons.primary(label, action);
            case PLAIN -> Buttons.plain(label, action);
            case QUIET -> Buttons.quiet(label, action);
        };
    }

    public Element linkFrom(String route) {
        return HtmlFragment.link(route + "?" + PARAMETER + "=" + name, label)
                .attr("class", "offer " + weight.name().toLowerCase(Locale.ROOT))
                .attr("rel", "nofollow");
    }

    public static boolean isAskedBy(BeforeEvent navigation) {
        return askedBy(navigation).isPresent();
    }

    /** Once the page is there, since a navigation closes dialogs. */
    public static void takeUp(BeforeEvent navigation, List<Offer> offers) {
        askedBy(navigation)
                .flatMap(asked -> offers.stream()
                        .filter(offer -> !offer.name.isEmpty() && offer.name.equals(asked))
                        .findFirst())
                .ifPresent(offer -> navigation
                        .getUI()
                        .beforeClientResponse(navigation.getUI(), shown -> Notices.attempt(offer.action)));
        if (isAskedBy(navigation)) {
            // Going back to this address, or reloading it, must not open the dialog again.
            navigation.getUI().getPage().executeJs("history.replaceState(history.state, '', location.pathname)");
        }
    }

    private static Optional<String> askedBy(BeforeEvent navigation) {
        return navigation.getLocation().getQueryParameters().getSingleParameter(PARAMETER);
    }
}
