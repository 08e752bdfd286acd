package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.player.PrivacyService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.FormDialog;

/** Adds or edits one player. */
@SpringComponent
class PlayerDialog {
    private final PlayerService players;
    private final PrivacyService privacy;

    PlayerDialog(PlayerService players, PrivacyService privacy) {
        this.players = players;
        this.privacy = privacy;
    }

    void add() {
        save(tr("player.add"), 0, new PlayerForm()).open();
    }

    void edit(long id) {
        Player player = players.get(id);
        PlayerForm form = new PlayerForm();
        form.show(player, privacy.contact(CurrentUser.actor(), id));
        FormDialog dialog = save(player.name(), player.id(), form);
        dialog.add(Blocks.row(
                        dialog.choice(tr("player.merge"), () -> merge(player)),
                        dialog.choice(tr("player.anonymise"), () -> anonymise(player))))
                .open();
    }

    private FormDialog save(String title, long id, PlayerForm form) {
        FormDialog dialog = new FormDialog(title, form);
        form.submitWith(dialog.confirm(
                tr("action.save"), () -> privacy.save(CurrentUser.actor(), id, form.player(), form.contact())));
        return dialog;
    }

    private void merge(Player duplicate) {
        PlayerPicker kept = new PlayerPicker(players, tr("player.mergeInto"));
        FormDialog dialog =
                new FormDialog(tr("player.merge"), new Paragraph(tr("player.mergeHelp", duplicate.name())), kept);
        dialog.confirm(
                tr("player.merge"),
                () -> privacy.merge(
                        CurrentUser.actor(), duplicate.id(), kept.chosen().id()));
        dialog.open();
    }

    private void anonymise(Player player) {
        FormDialog dialog =
                new FormDialog(tr("player.anonymise"), new Paragraph(tr("player.anonymiseHelp", player.name())));
        dialog.confirm(tr("player.anonymise"), () -> privacy.anonymise(CurrentUser.actor(), player.id()));
        dialog.open();
    }
}
