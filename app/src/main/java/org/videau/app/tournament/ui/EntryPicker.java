package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.function.LongSupplier;
import org.videau.app.player.Lookup;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.ui.PlayerPicker;
import org.videau.app.player.ui.WhoIsIt;
import org.videau.app.tournament.ChangeKind;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Notices;

/** Offers the club's players as a name is typed, and makes a new player of a name that is like none of theirs. */
@SpringComponent
public class EntryPicker {
    private final TournamentService tournaments;
    private final EntryService entries;
    private final PlayerService players;
    private final UndoNotices undo;

    EntryPicker(TournamentService tournaments, EntryService entries, PlayerService players, UndoNotices undo) {
        this.tournaments = tournaments;
        this.entries = entries;
        this.players = players;
        this.undo = undo;
    }

    public ComboBox<Player> of(LongSupplier event) {
        ComboBox<Player> picker = new PlayerPicker(players, "");
        picker.setPlaceholder(tr("entry.add"));
        picker.setAriaLabel(tr("entry.add"));
        picker.addClassNames("search", "takes-names");
        picker.addValueChangeListener(chosen -> {
            if (chosen.isFromClient() && chosen.getValue() != null) {
                take(picker, () -> enter(event.getAsLong(), chosen.getValue()));
            }
        });
        picker.addCustomValueSetListener(typed ->
                take(picker, () -> enterTyped(event.getAsLong(), new PlayerDraft(typed.getDetail(), "", null))));
        return picker;
    }

    private void enterTyped(long id, PlayerDraft typed) {
        Lookup found = players.lookUp(typed);
        Runnable asNew = () ->
                undo.saved(tr("entry.enteredNew", typed.name()), entries.enterNew(CurrentUser.actor(), id, typed));
        if (found.exact().isPresent()) {
            enter(id, found.exact().get());
        } else if (found.likely().isEmpty()) {
            asNew.run();
        } else {
            WhoIsIt.ask(
                    tr("player.whoIs", typed.name()),
                    found.likely(),
                    player -> enter(id, player),
                    tr("player.new", typed.name()),
                    asNew);
        }
    }

    private void enter(long id, Player player) {
        int before = tournaments.get(id).version();
        StoredTournament after = entries.enter(CurrentUser.actor(), id, List.of(player));
        if (after.version() == before) {
            Notices.done(tr("entry.already", player.name()));
        } else {
            undo.saved(tr(ChangeKind.ENTERED.text(player.name())), after);
        }
    }

    /** The browser empties the box, since the next name may be under way by now. */
    private static void take(ComboBox<Player> picker, Runnable entering) {
        Notices.attempt(entering);
        picker.getDataProvider().refreshAll();
        picker.getElement().executeJs("videau.forgetChoice(this)");
    }
}
