package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.function.IntPredicate;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Flight;

/** Every flight of the bracket. A search lights up a player's path. */
@SpringComponent
@Order(10)
record BracketTab(ResultDialog result, MatchTables tables) implements CardsTab {

    @Override
    public String name() {
        return "bracket";
    }

    @Override
    public String title() {
        return tr("section.BRACKET");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.tournament().rounds(Flight.MAIN) > 0;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        Element flights = new Element("div");
        CardStyle style = styleOf(event);
        for (Flight flight : BracketDrawing.FLIGHTS) {
            BracketDrawing.of(event, flight, style, pairing -> true)
                    .ifPresent(bracket -> flights.appendChild(HtmlFragment.element("div", "flight")
                            .appendChild(new Element("h2").text(tr(event.label(flight))))
                            .appendChild(HtmlFragment.scrolling(tr(event.label(flight)))
                                    .appendChild(bracket))));
        }
        if (!search.isBlank()) {
            IntPredicate found = entriesFound(event, search);
            flights.getElementsByAttribute("data-entry").stream()
                    .filter(side -> found.test(Integer.parseInt(side.attr("data-entry"))))
                    .forEach(side -> side.addClass("found"));
        }
        return flights;
    }
}
