package org.videau.app.player.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.button.Button;
import org.videau.app.shell.Buttons;
import java.util.function.Consumer;
import org.videau.app.shell.Fields;
import java.util.Optional;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.shell.Sheet;
import com.vaadin.flow.component.textfield.TextField;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;

/** Adds or edits one player. */
final class PlayerSheet {
    private PlayerSheet() {}

    static void add(PlayerService players) {
        form(tr("player.add"), new Player(0, "", "", null), draft -> players.add(Visitor.actor(), draft)).open();
    }

    static void edit(PlayerService players, Player player) {
        form(player.name(), player, draft -> players.update(Visitor.actor(), player.id(), draft)).open();
    }

    private static Sheet form(String title, Player player, Consumer<PlayerDraft> save) {
        TextField name = Fields.text(tr("field.name"), player.name());
        TextField club = Fields.text(tr("field.club"), player.club());
        TextField rating = Fields.text(tr("field.startingRating"), Optional.ofNullable(player.startingRating()).map(Texts::number).orElse(""));
        rating.setHelperText(tr("player.ratingHelp"));
        Sheet sheet = new Sheet(title, name, club, rating);
        Button confirm = sheet.confirm(tr("action.save"), () -> save.accept(PlayerDraft.typed(name.getValue(), club.getValue(), rating.getValue())));
        Buttons.pressOnEnter(confirm, name, club, rating);
        name.focus();
        return sheet;
    }
}
