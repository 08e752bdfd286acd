package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import org.videau.app.access.Right;
import org.videau.app.player.ui.RosterSheet;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who is entered, and for an organiser the ways to enter more. */
final class EntriesPanel implements Panel {
    private final Div root = new Div();
    private final Markup list = new Markup();

    EntriesPanel(Services services, long id) {
        if (Visitor.may(Right.ORGANISE)) {
            root.add(Blocks.of(
                    "row toolbar",
                    EntryPicker.of(services, id),
                    Buttons.plain(
                            tr("roster.open"),
                            () -> RosterSheet.open(
                                    services.players(),
                                    drafts -> services.entries().enterAll(Visitor.actor(), id, drafts)))));
        }
        root.add(list.onAction(
                entry -> EntrySheet.open(services, services.tournaments().get(id), (int) entry)));
    }

    @Override
    public String title() {
        return tr("section.PLAYERS");
    }

    @Override
    public boolean appliesTo(Event event) {
        return true;
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        List<Entry> entries = event.tournament().entries().stream()
                .sorted(comparing(Entry::name, Names.ORDER))
                .toList();
        if (entries.isEmpty()) {
            list.show(Markup.element("div", "empty")
                    .text(tr(Visitor.may(Right.ORGANISE) ? "entry.none" : "entry.noneVisitor")));
            return;
        }
        DataTable table =
                new DataTable(tr("section.PLAYERS"), tr("field.name"), tr("field.club"), tr("field.rating"), "", "");
        for (Entry entry : entries) {
            table.row(
                    Markup.playerLink(entry.person(), entry.name()),
                    entry.club(),
                    Math.round(entry.rating()),
                    remark(entry),
                    Visitor.may(Right.ORGANISE)
                            ? Markup.button(entry.id(), "link").text(tr("entry.manage"))
                            : "");
        }
        list.show(table.element());
    }

    private static String remark(Entry entry) {
        if (!entry.isActive()) {
            return tr("entry.status." + entry.status());
        }
        if (!entry.excusedRounds().isEmpty()) {
            return tr(
                    "entry.excused",
                    entry.excusedRounds().stream().sorted().map(String::valueOf).collect(joining(", ")));
        }
        return entry.seed() == 0 ? "" : tr("entry.seeded", entry.seed());
    }
}
