package org.videau.app.tournament.ui;

import java.util.List;
import org.springframework.stereotype.Component;
import org.videau.app.player.PlayerService;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.HistoryService;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Notices;

/** The services behind a tournament's screens, so that each panel need not list them. */
@Component
public record Services(
        TournamentService tournaments,
        EntryService entries,
        ResultService results,
        HistoryService history,
        PlayerService players,
        List<TournamentPageExtension> extensions) {

    /** Says that a change was saved, and offers to take it back. */
    public void saved(String what, StoredTournament after) {
        Notices.undoable(what, () -> history.undo(CurrentUser.actor(), after));
    }
}
