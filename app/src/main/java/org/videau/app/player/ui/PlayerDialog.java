package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import java.util.Optional;
import org.videau.app.player.Contact;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.PrivacyService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Texts;

/** Adds or edits one player. */
final class PlayerDialog {
    private final PlayerService players;
    private final PrivacyService privacy;

    PlayerDialog(PlayerService players, PrivacyService privacy) {
        this.players = players;
        this.privacy = privacy;
    }

    void add() {
        form(tr("player.add"), new Player(0, "", "", null), Contact.NONE).open();
    }

    void edit(long id) {
        Player player = players.get(id);
        FormDialog dialog = form(player.name(), player, privacy.contact(CurrentUser.actor(), id));
        dialog.add(Blocks.row(
                        dialog.choice(tr("player.merge"), () -> merge(player)),
                        dialog.choice(tr("player.anonymise"), () -> anonymise(player))))
                .open();
    }

    private FormDialog form(String title, Player player, Contact contact) {
        TextField name = Fields.text(tr("field.name"), player.name());
        TextField club = Fields.text(tr("field.club"), player.club());
        TextField rating = Fields.text(
                tr("field.startingRating"),
                Optional.ofNullable(player.startingRating()).map(Texts::number).orElse(""));
        TextField email = Fields.text(tr("field.email"), contact.email());
        TextField phone = Fields.text(tr("field.phone"), contact.phone());
        rating.setHelperText(tr("player.ratingHelp"));
        FormDialog dialog = new FormDialog(
                title, name, club, rating, Fields.row(email, phone), Blocks.hint(tr("player.contactHelp")));
        Button confirm = dialog.confirm(
                tr("action.save"),
                () -> privacy.save(
                        CurrentUser.actor(),
                        player.id(),
                        PlayerDraft.typed(name.getValue(), club.getValue(), rating.getValue()),
                        new Contact(email.getValue(), phone.getValue())));
        Buttons.pressOnEnter(confirm, name, club, rating, email, phone);
        name.focus();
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
