package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import org.videau.rules.tournament.Entry;
import org.videau.app.tournament.Event;
import org.videau.app.shell.Fields;
import com.vaadin.flow.component.textfield.IntegerField;
import org.videau.app.shell.Sheet;
import org.videau.rules.tournament.Tournament;
import org.videau.app.shell.Visitor;

/** What the director can do about one entry. */
final class EntrySheet {
    private EntrySheet() {}

    static void open(Services services, Event event, int id) {
        Entry entry = event.tournament().entry(id);
        Sheet sheet = new Sheet(entry.name());
        IntegerField seed = Fields.integer(tr("entry.seed"), entry.seed(), 0, Tournament.MAX_ENTRIES);
        sheet.add(seed, sheet.choice(tr("entry.remove"), () -> services.saved(tr("history.removed", entry.name()), services.entries().remove(Visitor.actor(), event.id(), id))));
        sheet.confirm(tr("action.save"), () -> services.entries().seed(Visitor.actor(), event.id(), id, Fields.valueOf(seed)));
        sheet.open();
    }
}
