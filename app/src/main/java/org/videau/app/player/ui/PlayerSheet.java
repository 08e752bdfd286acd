package org.videau.app.player.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import java.util.Optional;
import org.videau.app.player.Contact;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.PrivacyService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;

/** Adds or edits one player. */
final class PlayerSheet {
    private final PlayerService players;
    private final PrivacyService privacy;

    PlayerSheet(PlayerService players, PrivacyService privacy) {
        this.players = players;
        this.privacy = privacy;
    }

    void add() {
        form(tr("player.add"), new Player(0, "", "", null), Contact.NONE).open();
    }

    void edit(long id) {
        Player player = players.get(id);
        Sheet sheet = form(player.name(), player, privacy.contact(Visitor.actor(), id));
        sheet.add(Blocks.row(
                        sheet.choice(tr("player.merge"), () -> merge(player)),
                        sheet.choice(tr("player.anonymise"), () -> anonymise(player))))
                .open();
    }

    private Sheet form(String title, Player player, Contact contact) {
        TextField name = Fields.text(tr("field.name"), player.name());
        TextField club = Fields.text(tr("field.club"), player.club());
        TextField rating = Fields.text(
                tr("field.startingRating"),
                Optional.ofNullable(player.startingRating()).map(Texts::number).orElse(""));
        TextField email = Fields.text(tr("field.email"), contact.email());
        TextField phone = Fields.text(tr("field.phone"), contact.phone());
        rating.setHelperText(tr("player.ratingHelp"));
        Sheet sheet =
                new Sheet(title, name, club, rating, Fields.row(email, phone), Blocks.hint(tr("player.contactHelp")));
        Button confirm = sheet.confirm(
                tr("action.save"),
                () -> privacy.save(
                        Visitor.actor(),
                        player.id(),
                        PlayerDraft.typed(name.getValue(), club.getValue(), rating.getValue()),
                        new Contact(email.getValue(), phone.getValue())));
        Buttons.pressOnEnter(confirm, name, club, rating, email, phone);
        name.focus();
        return sheet;
    }

    private void merge(Player duplicate) {
        PlayerPicker kept = new PlayerPicker(players, tr("player.mergeInto"));
        Sheet sheet = new Sheet(tr("player.merge"), new Paragraph(tr("player.mergeHelp", duplicate.name())), kept);
        sheet.confirm(
                tr("player.merge"),
                () -> privacy.merge(
                        Visitor.actor(), duplicate.id(), kept.chosen().id()));
        sheet.open();
    }

    private void anonymise(Player player) {
        Sheet sheet = new Sheet(tr("player.anonymise"), new Paragraph(tr("player.anonymiseHelp", player.name())));
        sheet.confirm(tr("player.anonymise"), () -> privacy.anonymise(Visitor.actor(), player.id()));
        sheet.open();
    }
}
