package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.HistoryLine;
import org.videau.app.event.HistoryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

@SpringComponent
@Order(100)
record HistoryTab(HistoryService history, Clock clock, Changes changes) implements TournamentTab {

    @Override
    public String name() {
        return "history";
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
    public Element draw(StoredTournament event, String search) {
        DataTable table =
                new DataTable(tr("section.HISTORY"), tr("history.when"), tr("history.who"), tr("history.what"), "");
        for (HistoryLine line : history.newestFirst(CurrentUser.actor(), event.id())) {
            table.row(
                    Texts.dateAndTime(line.at(), clock),
                    line.author().isEmpty() ? tr("history.players") : line.author(),
                    line.undone() ? new Element("s").text(tr(line.what())) : tr(line.what()),
                    line.undoable()
                            ? HtmlFragment.button(event.version(), "link").text(tr("action.undo"))
                            : line.undone() ? tr("history.undone") : "");
        }
        return table.element();
    }

    @Override
    public void act(StoredTournament shown, String version) {
        if (Integer.parseInt(version) != shown.version()) {
            throw ProblemException.conflict("history.notLast");
        }
        changes.undo(shown);
    }
}
