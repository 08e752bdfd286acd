package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import org.videau.app.shell.DataTable;
import org.videau.app.tournament.Event;
import org.videau.app.shell.Markup;
import org.videau.rules.tournament.standings.Standings;

final class StandingsPanel implements Panel {
    private final Markup root = new Markup();

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        DataTable table = new DataTable(tr("section.STANDINGS"), tr("standings.rank"), tr("field.name"), tr("field.club"), tr("standings.wins"), tr("standings.losses"));
        Standings.of(event.tournament()).forEach(line -> table.row(line.rank(), line.entry().name(), line.entry().club(), line.wins(), line.losses()));
        root.show(table.element());
    }
}
