package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import java.util.List;
import java.util.function.Supplier;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.ui.PlayerPicker;
import org.videau.app.tournament.ChangeKind;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Notices;

/** Offers the club's players as a name is typed, and enters a name that it does not know as a new player. */
public final class EntryPicker {
    private final Services services;
    private final long id;

    private EntryPicker(Services services, long id) {
        this.services = services;
        this.id = id;
    }

    public static ComboBox<Player> of(Services services, long event) {
        return new EntryPicker(services, event).picker();
    }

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
                        () -> services.entries().enter(CurrentUser.actor(), id, List.of(chosen.getValue())));
            }
        });
        picker.addCustomValueSetListener(typed -> enter(
                picker,
                typed.getDetail(),
                () -> services.entries()
                        .enterAll(CurrentUser.actor(), id, List.of(PlayerDraft.typed(typed.getDetail(), "", "")))));
        return picker;
    }

    private void enter(ComboBox<Player> picker, String name, Supplier<StoredTournament> entering) {
        Notices.attempt(() -> {
            int before = services.tournaments().get(id).version();
            StoredTournament after = entering.get();
            if (after.version() == before) {
                Notices.done(tr("entry.already", name));
            } else {
                services.saved(tr(ChangeKind.ENTERED.text(name)), after);
            }
        });
        picker.clear();
        picker.getDataProvider().refreshAll();
        picker.getElement().executeJs("this.value = ''; this.inputElement.value = ''");
    }
}
