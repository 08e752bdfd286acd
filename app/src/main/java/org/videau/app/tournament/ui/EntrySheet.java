package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.textfield.IntegerField;
import java.util.List;
import java.util.function.Supplier;
import org.videau.app.access.Actor;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.Event;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Pairings;

/** What the director can do about one entry. It offers only what the tournament would accept. */
public final class EntrySheet {
    private final Services services;
    private final EntryService entries;
    private final Tournament tournament;
    private final long event;
    private final Entry entry;
    private final Sheet sheet;

    private EntrySheet(Services services, Event shown, int id) {
        this.services = services;
        this.entries = services.entries();
        this.tournament = shown.tournament();
        this.event = shown.id();
        this.entry = tournament.entry(id);
        this.sheet = new Sheet(entry.name());
    }

    public static void open(Services services, Event event, int id) {
        new EntrySheet(services, event, id).show();
    }

    private void show() {
        int id = entry.id();
        Actor actor = Visitor.actor();
        if (!tournament.isDrawn()) {
            offer("entry.remove", () -> tournament, () -> entries.withdraw(actor, event, id));
            IntegerField seed = Fields.integer(tr("entry.seed"), entry.seed(), 0, Tournament.MAX_ENTRIES);
            seed.setHelperText(tr("entry.seedHelp"));
            sheet.add(seed).confirm(tr("action.save"), () -> entries.seed(actor, event, id, Fields.valueOf(seed)));
        } else if (entry.isActive()) {
            offer("entry.withdraw", () -> tournament, () -> entries.withdraw(actor, event, id));
            offer("entry.annul", () -> Entries.annul(tournament, id), () -> entries.annul(actor, event, id));
            offerSittingOut();
            offerSwap();
        } else {
            offer(
                    "entry.reinstate",
                    () -> Entries.reinstate(tournament, id),
                    () -> entries.reinstate(actor, event, id));
        }
        offer("entry.rebuy", () -> Entries.rebuy(tournament, id), () -> entries.rebuy(actor, event, id));
        offer("entry.promote", () -> Pairings.promote(tournament, id), () -> entries.promote(actor, event, id));
        sheet.open();
    }

    private void offerSittingOut() {
        int round = tournament.rounds(Flight.SWISS) + 1;
        boolean excused = !entry.excusedRounds().contains(round);
        offer(
                excused ? "entry.excuse" : "entry.unexcuse",
                () -> Entries.excuse(tournament, entry.id(), round, excused),
                () -> entries.excuse(Visitor.actor(), event, entry.id(), round, excused));
    }

    private void offerSwap() {
        List<Entry> others = Pairings.swapCandidates(tournament, entry.id()).stream()
                .sorted(comparing(Entry::name, Names.ORDER))
                .toList();
        if (!others.isEmpty()) {
            ComboBox<Entry> other = new ComboBox<>(tr("entry.swap"));
            other.setItemLabelGenerator(Entry::name);
            other.setItems((candidate, typed) -> Names.matches(candidate.name(), typed), others);
            other.addValueChangeListener(chosen -> other.getOptionalValue()
                    .ifPresent(partner -> sheet.submit(() -> services.saved(
                            tr("history.swapped", entry.name(), partner.name()),
                            entries.swap(Visitor.actor(), event, entry.id(), partner.id())))));
            sheet.add(other);
        }
    }

    private void offer(String label, Supplier<Tournament> trial, Supplier<Event> change) {
        try {
            requireNonNull(trial.get());
        } catch (RefusedException doesNotApply) {
            return;
        }
        sheet.add(sheet.choice(tr(label), () -> services.saved(tr("entry.done", entry.name()), change.get())));
    }
}
