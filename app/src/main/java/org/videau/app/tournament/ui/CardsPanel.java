package org.videau.app.tournament.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.access.Right;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** A drawing of matches that can be tapped, narrowed by a search for a player. */
final class CardsPanel implements Panel {
    private final String title;
    private final Predicate<Tournament> applies;
    private final Drawing drawing;
    private final Markup markup = new Markup();
    private final TextField search = Fields.search(tr("player.find"), typed -> show(shown()));
    private final Div root = new Div(
            Blocks.of("row toolbar", search, Blocks.hint(Visitor.may(Right.SCORE) ? tr("match.tapHint") : "")), markup);
    private @Nullable Event shown;

    interface Drawing {
        Element of(Event event, IntPredicate wanted, boolean editable);
    }

    static Panel groups(Services services) {
        return new CardsPanel(
                services, tr("section.GROUPS"), tournament -> tournament.rounds(Flight.GROUP) > 0, Crosstables::of);
    }

    static Panel rounds(Services services) {
        return new CardsPanel(
                services,
                tr("section.ROUNDS"),
                tournament -> tournament.isDrawn() && StageRules.of(tournament).hasTable(),
                RoundList::of);
    }

    private CardsPanel(Services services, String title, Predicate<Tournament> applies, Drawing drawing) {
        this.title = title;
        this.applies = applies;
        this.drawing = drawing;
        markup.onAction(fixture -> ResultSheet.open(services, shown(), (int) fixture));
    }

    private Event shown() {
        return requireNonNull(shown);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean appliesTo(Event event) {
        return applies.test(event.tournament());
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        shown = event;
        boolean editable = Visitor.may(Right.SCORE);
        if (search.getValue().isBlank()) {
            markup.showShared(event, List.of(title, editable), () -> drawing.of(event, entry -> true, editable));
        } else {
            markup.show(drawing.of(event, entry -> Names.matches(event.nameOf(entry), search.getValue()), editable));
        }
    }
}
