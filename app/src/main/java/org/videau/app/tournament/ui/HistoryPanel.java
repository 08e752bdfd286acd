package org.videau.app.tournament.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import org.jspecify.annotations.Nullable;
import org.videau.app.access.Right;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.HistoryLine;

final class HistoryPanel implements Panel {
    private final Services services;
    private final Markup root = new Markup();
    private @Nullable Event shown;

    HistoryPanel(Services services) {
        this.services = services;
        root.onAction(ignored -> {
            services.history().undo(Visitor.actor(), requireNonNull(shown));
            Notices.done(tr("action.undone"));
        });
    }

    @Override
    public String title() {
        return tr("section.HISTORY");
    }

    @Override
    public boolean appliesTo(Event event) {
        return Visitor.may(Right.SCORE);
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        shown = event;
        DataTable table =
                new DataTable(tr("section.HISTORY"), tr("history.when"), tr("history.who"), tr("history.what"), "");
        for (HistoryLine line : services.history().newestFirst(Visitor.actor(), event.id())) {
            table.row(
                    Texts.dateAndTime(line.at()),
                    line.author().isEmpty() ? tr("history.players") : line.author(),
                    tr(line.what()),
                    line.undoable() ? Markup.button(0, "link").text(tr("action.undo")) : "");
        }
        root.show(table.element());
    }
}
