package org.videau.app.tournament.ui;

import org.videau.app.shell.Blocks;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import org.videau.app.tournament.Event;
import org.videau.app.shell.Fields;
import java.util.function.IntPredicate;
import org.videau.app.shell.Markup;
import org.videau.rules.text.Names;
import org.jspecify.annotations.Nullable;
import org.videau.app.access.Right;
import com.vaadin.flow.component.textfield.TextField;
import org.videau.app.shell.Visitor;
import static org.videau.app.shell.Texts.tr;
import static java.util.Objects.requireNonNull;

import org.jsoup.nodes.Element;

/** A drawing of matches that can be tapped, narrowed by a search for a player. */
final class CardsPanel implements Panel {
    private final Drawing drawing;
    private final Markup markup = new Markup();
    private final TextField search = Fields.search(tr("player.find"), typed -> show(shown()));
    private final Div root = new Div(Blocks.of("row toolbar", search, Blocks.hint(Visitor.may(Right.SCORE) ? tr("match.tapHint") : "")), markup);
    private @Nullable Event shown;

    interface Drawing {
        Element of(Event event, IntPredicate wanted, boolean editable);
    }

    CardsPanel(Services services, Drawing drawing) {
        this.drawing = drawing;
        markup.onAction(fixture -> ResultSheet.open(services, shown(), (int) fixture));
    }

    private Event shown() {
        return requireNonNull(shown);
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        shown = event;
        markup.show(drawing.of(event, entry -> search.getValue().isBlank() || Names.matches(event.nameOf(entry), search.getValue()), Visitor.may(Right.SCORE)));
    }
}
