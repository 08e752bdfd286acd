package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.ui.PlayerPicker;
import org.videau.app.tournament.ChangeKind;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Notices;

/** Offers the club's players as a name is typed, and enters a name that it does not know as a new player. */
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
        picker.addClassName("search");

        picker.addValueChangeListener(chosen -> {
            if (chosen.isFromClient() && chosen.getValue() != null) {
                enter(
                        picker,
                        event.getAsLong(),
                        chosen.getValue().name(),
                        () -> entries.enter(CurrentUser.actor(), event.getAsLong(), List.of(chosen.getValue())));
            }
        });
        picker.addCustomValueSetListener(typed -> enter(
                picker,
                event.getAsLong(),
                typed.getDetail(),
                () -> entries.enterAll(
                        CurrentUser.actor(),
                        event.getAsLong(),
                        List.of(PlayerDraft.typed(typed.getDetail(), "", "")))));
        return picker;
    }

    private void enter(ComboBox<Player> picker, long id, String name, Supplier<StoredTournament> entering) {
        Notices.attempt(() -> {
            int before = tournaments.get(id).version();
            StoredTournament after = entering.get();
            if (after.version() == before) {
                Notices.done(tr("entry.already", name));
            } else {
                undo.saved(tr(ChangeKind.ENTERED.text(name)), after);
            }
        });
        picker.clear();
        picker.getDataProvider().refreshAll();
        picker.getElement().executeJs("this.value = ''; this.inputElement.value = ''");
    }
}
