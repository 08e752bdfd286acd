package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Offer;

/** The top of a tournament's page: what it is, and what happens next. */
@SpringComponent
class Headline {
    private final SetupDialog setup;
    private final NextStep nextStep;
    private final List<TournamentPageExtension> extensions;

    Headline(SetupDialog setup, NextStep nextStep, List<TournamentPageExtension> extensions) {
        this.setup = setup;
        this.nextStep = nextStep;
        this.extensions = extensions;
    }

    Div of(StoredTournament event) {
        Div links = Blocks.of("row links");
        if (CurrentUser.may(Right.ORGANISE)) {
            links.add(Buttons.quiet(tr("tournament.settings"), () -> setup.edit(event)));
        }
        for (TournamentPageExtension extension : extensions) {
            extension.eventOffers(event).forEach(offer -> links.add(offer.button()));
            extension.eventLinks(event).forEach(link -> links.add(new HtmlFragment(link)));
            links.add(extension.eventActions(event));
        }
        Div calls = Blocks.of("row next");
        nextStep.of(event).ifPresent(calls::add);
        ofAll(extension -> extension.eventCalls(event)).forEach(call -> calls.add(call.button()));
        Div headline = Blocks.of(
                "headline",
                Blocks.heading(event.name(), TournamentDrawing.facts(event), new HtmlFragment(phoneButtons())),
                links,
                calls);
        ofAll(extension -> extension.eventFacts(event))
                .forEach(fact -> headline.add(Blocks.of("hint terms", new HtmlFragment(fact))));
        headline.add(ofAll(extension -> extension.eventNotices(event)));
        return headline;
    }

    /** The same, for a plain page at that route. */
    Element plain(StoredTournament event, String route) {
        Element links = HtmlFragment.element("div", "row links");
        for (TournamentPageExtension extension : extensions) {
            extension.eventOffers(event).forEach(offer -> links.appendChild(offer.linkFrom(route)));
            links.appendChildren(extension.eventLinks(event));
        }
        Element calls = HtmlFragment.element("div", "row next");
        ofAll(extension -> extension.eventCalls(event)).forEach(call -> calls.appendChild(call.linkFrom(route)));
        Element headline = HtmlFragment.element("div", "headline")
                .appendChild(HtmlFragment.heading(event.name(), TournamentDrawing.facts(event), phoneButtons()))
                .appendChild(links)
                .appendChild(calls);
        ofAll(extension -> extension.eventFacts(event))
                .forEach(fact -> headline.appendChild(
                        HtmlFragment.element("div", "hint terms").appendChild(fact)));
        return headline;
    }

    List<Offer> offers(StoredTournament event) {
        return ofAll(
                extension -> Stream.concat(extension.eventOffers(event).stream(), extension.eventCalls(event).stream())
                        .toList());
    }

    private <T> List<T> ofAll(Function<TournamentPageExtension, List<T>> part) {
        return extensions.stream()
                .flatMap(extension -> part.apply(extension).stream())
                .toList();
    }

    /** A phone folds the search and the links away, and {@code page.js} unfolds them. */
    private static Element phoneButtons() {
        return HtmlFragment.element("div", "unfolders")
                .appendChild(unfolder("search", Icon.SEARCH, "tournament.search"))
                .appendChild(unfolder("links", Icon.THREE_DOTS, "tournament.tools"));
    }

    private static Element unfolder(String part, Icon icon, String label) {
        return new Element("button")
                .attr("type", "button")
                .attr("data-unfolds", part)
                .attr("aria-label", tr(label))
                .appendChild(icon.element());
    }
}
