package org.videau.app.event.ui;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.springframework.core.annotation.Order;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;

/** Every flight of the bracket, with a search that lights up a player's path. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
@Order(10)
final class BracketTab implements TournamentTab {
    private final MatchTables tables;
    private final Div root = new Div();
    private final Map<Flight, HtmlFragment> flights = new EnumMap<>(Flight.class);
    private final Map<Flight, H2> titles = new EnumMap<>(Flight.class);
    private final Map<Flight, Div> sections = new EnumMap<>(Flight.class);
    private final TextField search = Fields.search(tr("player.find"), typed -> find());
    private @Nullable StoredTournament shown;

    BracketTab(ResultDialog result, MatchTables tables) {
        this.tables = tables;
        root.add(
                Blocks.of("row toolbar", search, Blocks.hint(CurrentUser.may(Right.SCORE) ? tr("match.tapHint") : "")));
        for (Flight flight : BracketDrawing.FLIGHTS) {
            HtmlFragment drawing =
                    new HtmlFragment().onAction(fixture -> result.open(requireNonNull(shown), (int) fixture));
            drawing.addClassName("scroll");
            drawing.getElement().setAttribute("tabindex", "0").setAttribute("role", "group");
            H2 title = new H2();
            Div section = Blocks.of("flight", title, drawing);
            titles.put(flight, title);
            flights.put(flight, drawing);
            sections.put(flight, section);
            root.add(section);
        }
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
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        shown = event;
        CardStyle style = CardStyle.forCurrentUser(event, tables);
        Set<String> found = search.getValue().isBlank() ? Set.of() : found(event);
        flights.forEach((flight, fragment) -> {
            requireNonNull(sections.get(flight)).setVisible(BracketDrawing.hasMatches(event, flight));
            requireNonNull(titles.get(flight)).setText(tr(event.label(flight)));
            fragment.getElement().setAttribute("aria-label", tr(event.label(flight)));
            Supplier<Element> drawing = () ->
                    BracketDrawing.of(event, flight, style, pairing -> true).orElseGet(() -> new Element("div"));
            if (search.getValue().isBlank()) {
                fragment.showShared(event, List.of(flight, style), drawing);
            } else {
                fragment.show(lightUp(drawing.get(), found));
            }
        });
    }

    private Set<String> found(StoredTournament event) {
        return event.tournament().entries().stream()
                .filter(entry -> Names.matches(entry.name(), search.getValue()))
                .map(entry -> String.valueOf(entry.id()))
                .collect(toSet());
    }

    private static Element lightUp(Element drawing, Set<String> found) {
        drawing.getElementsByAttribute("data-entry").stream()
                .filter(side -> found.contains(side.attr("data-entry")))
                .forEach(side -> side.addClass("found"));
        return drawing;
    }

    private void find() {
        show(requireNonNull(shown));
        root.getElement()
                .executeJs(
                        "requestAnimationFrame(() => [...this.querySelectorAll('.found')].pop()?.scrollIntoView({block: 'center', inline: 'center'}))");
    }
}
