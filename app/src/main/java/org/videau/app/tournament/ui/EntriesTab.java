package org.videau.app.tournament.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.springframework.core.annotation.Order;
import org.videau.app.player.CurrentRatings;
import org.videau.app.player.PlayerService;
import org.videau.app.player.ui.RosterDialog;
import org.videau.app.security.Right;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who is entered, and for an organiser the ways to enter more. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
@Order(60)
final class EntriesTab implements TournamentTab {
    private final Div root = new Div();
    private final HtmlFragment list = new HtmlFragment();
    private final CurrentRatings ratings;
    private long id;

    EntriesTab(
            TournamentService tournaments,
            EntryService entries,
            PlayerService players,
            EntryPicker picker,
            EntryDialog manage,
            CurrentRatings ratings) {
        this.ratings = ratings;
        if (CurrentUser.may(Right.ORGANISE)) {
            root.add(Blocks.of(
                    "row toolbar entering",
                    picker.of(() -> id),
                    Buttons.plain(
                            tr("roster.open"),
                            () -> RosterDialog.open(
                                    players, drafts -> entries.enterAll(CurrentUser.actor(), id, drafts)))));
        }
        root.add(list.onAction(entry -> manage.open(tournaments.get(id), (int) entry)));
    }

    @Override
    public String title() {
        return tr("section.PLAYERS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return true;
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        id = event.id();
        List<Entry> entries = event.tournament().entries();
        if (entries.isEmpty()) {
            list.show(HtmlFragment.empty(tr(CurrentUser.may(Right.ORGANISE) ? "entry.none" : "entry.noneVisitor")));
            return;
        }
        list.showShared(
                event,
                List.of(
                        title(),
                        CurrentUser.may(Right.ORGANISE),
                        entries.stream().map(this::ratingOf).toList()),
                () -> table(entries));
    }

    private long ratingOf(Entry entry) {
        return Math.round(ratings.of(entry.person()));
    }

    private Element table(List<Entry> entries) {
        DataTable table =
                new DataTable(tr("section.PLAYERS"), tr("field.name"), tr("field.club"), tr("field.rating"), "", "");
        for (Entry entry :
                entries.stream().sorted(comparing(Entry::name, Names.ORDER)).toList()) {
            table.row(
                    HtmlFragment.playerLink(entry.person(), entry.name()),
                    entry.club(),
                    ratingOf(entry),
                    remark(entry),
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
