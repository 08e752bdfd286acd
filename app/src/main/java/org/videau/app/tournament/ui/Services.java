package org.videau.app.tournament.ui;

import java.util.List;
import org.springframework.stereotype.Component;
import org.videau.app.player.PlayerService;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.HistoryService;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.TournamentService;

/** The services behind a tournament's screens, so that each panel need not list them. */
@Component
public record Services(
        TournamentService tournaments,
        EntryService entries,
        ResultService results,
        HistoryService history,
        PlayerService players,
        List<Extension> extensions) {

    /** Says that a change was saved, and offers to take it back. */
    public void saved(String what, Event after) {
        Notices.undoable(what, () -> history.undo(Visitor.actor(), after));
    }
}
