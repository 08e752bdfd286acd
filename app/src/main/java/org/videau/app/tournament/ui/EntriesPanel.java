package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.Supplier;
import org.videau.app.access.Right;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.ui.PlayerPicker;
import org.videau.app.player.ui.RosterSheet;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who is entered, and for an organiser the ways to enter more. */
final class EntriesPanel implements Panel {
    private final Services services;
    private final long id;
    private final Div root = new Div();
    private final Markup list = new Markup();

    EntriesPanel(Services services, long id) {
        this.services = services;
        this.id = id;
        if (Visitor.may(Right.ORGANISE)) {
            root.add(Blocks.of(
                    "row toolbar",
                    picker(),
                    Buttons.plain(
                            tr("roster.open"),
                            () -> RosterSheet.open(
                                    services.players(),
                                    drafts -> services.entries().enterAll(Visitor.actor(), id, drafts)))));
        }
        root.add(list.onAction(
                entry -> EntrySheet.open(services, services.tournaments().get(id), (int) entry)));
    }

    /** Offers the club's players as the name is typed, and takes a name that it does not know as a new player. */
    private ComboBox<Player> picker() {
        ComboBox<Player> picker = new PlayerPicker(services.players(), "");
        picker.setPlaceholder(tr("entry.add"));
        picker.setAriaLabel(tr("entry.add"));
        picker.addClassName("search");

        picker.addValueChangeListener(chosen -> {
            if (chosen.isFromClient() && chosen.getValue() != null) {
                enter(
                        picker,
                        chosen.getValue().name(),
                        () -> services.entries().enter(Visitor.actor(), id, List.of(chosen.getValue())));
            }
        });
        picker.addCustomValueSetListener(typed -> enter(
                picker,
                typed.getDetail(),
                () -> services.entries()
                        .enterAll(Visitor.actor(), id, List.of(PlayerDraft.typed(typed.getDetail(), "", "")))));
        return picker;
    }

    private void enter(ComboBox<Player> picker, String name, Supplier<Event> entering) {
        Notices.attempt(() -> {
            int before = services.tournaments().get(id).version();
            Event after = entering.get();
            if (after.version() == before) {
                Notices.done(tr("entry.already", name));
            } else {
                services.saved(tr("history.entered", name), after);
            }
        });
        picker.clear();
        picker.getDataProvider().refreshAll();
        picker.getElement().executeJs("this.value = ''; this.inputElement.value = ''");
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
