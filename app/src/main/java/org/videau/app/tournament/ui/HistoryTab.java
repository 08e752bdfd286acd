package org.videau.app.tournament.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import org.jspecify.annotations.Nullable;
import org.videau.app.security.Right;
import org.videau.app.tournament.HistoryLine;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;

final class HistoryTab implements TournamentTab {
    private final Services services;
    private final HtmlFragment root = new HtmlFragment();
    private @Nullable StoredTournament shown;

    HistoryTab(Services services) {
        this.services = services;
        root.onAction(ignored -> {
            services.history().undo(CurrentUser.actor(), requireNonNull(shown));
            Notices.done(tr("action.undone"));
        });
    }

    @Override
    public String title() {
        return tr("section.HISTORY");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return CurrentUser.may(Right.SCORE);
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        shown = event;
        DataTable table =
                new DataTable(tr("section.HISTORY"), tr("history.when"), tr("history.who"), tr("history.what"), "");
        for (HistoryLine line : services.history().newestFirst(CurrentUser.actor(), event.id())) {
            table.row(
                    Texts.dateAndTime(line.at()),
                    line.author().isEmpty() ? tr("history.players") : line.author(),
                    tr(line.what()),
                    line.undoable() ? HtmlFragment.button(0, "link").text(tr("action.undo")) : "");
        }
        root.show(table.element());
    }
}
