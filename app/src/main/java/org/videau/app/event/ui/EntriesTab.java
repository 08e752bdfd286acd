package org.videau.app.event.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.Entrants;
import org.videau.app.event.EntryService;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ui.RosterDialogs;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.LineBox;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who is entered, and for an organiser the ways to enter more. */
@SpringComponent
@Order(60)
record EntriesTab(
        EntryService entries,
        RosterDialogs rosters,
        EntryPicker picker,
        EntryDialog manage,
        Entrants entrants,
        Changes changes)
        implements TournamentTab {

    @Override
    public String name() {
        return "players";
    }

    @Override
    public String title() {
        return tr("section.PLAYERS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return !event.isForTeams();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return event.tournament().entries().isEmpty()
                ? HtmlFragment.empty(tr(CurrentUser.may(Right.ORGANISE) ? "entry.none" : "entry.noneVisitor"))
                : table(event);
    }

    @Override
    public void act(StoredTournament shown, String entry) {
        manage.open(shown, Integer.parseInt(entry));
    }

    @Override
    public List<Component> tools(Supplier<StoredTournament> shown) {
        if (!CurrentUser.may(Right.ORGANISE)) {
            return List.of();
        }
        EventId id = shown.get().id();
        boolean pairs = shown.get().isForPairs();
        LineBox names = picker.of(() -> id);
        names.field().setHelperText(pairs ? tr("pair.typeHelp") : null);
        return List.of(names, Buttons.plain(tr("roster.open"), () -> {
            if (pairs) {
                rosters.forPairs(read -> changes.make(() -> entries.enterPairs(CurrentUser.actor(), id, read)));
            } else {
                rosters.forEntries(drafts -> changes.make(() -> entries.enterAll(CurrentUser.actor(), id, drafts)));
            }
        }));
    }

    private Element table(StoredTournament event) {

        DataTable table =
                new DataTable(tr("section.PLAYERS"), tr("field.name"), tr("field.club"), tr("field.rating"), "", "");
        for (Entry entry : event.tournament().entries().stream()
                .sorted(comparing(Entry::name, Names.ORDER))
                .toList()) {
            table.row(
                    Labels.linked(event, entry),
                    entry.club(),
                    Math.round(entrants.ratingOf(entry)),
                    event.isForPairs() && entry.partners().isEmpty() ? tr("pair.alone") : remark(entry),
                    CurrentUser.may(Right.ORGANISE)
                            ? HtmlFragment.button(entry.id(), "link").text(tr("entry.manage"))
                            : "");
        }
        return table.element();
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
