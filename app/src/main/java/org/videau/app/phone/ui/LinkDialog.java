package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.videau.app.people.ClubService;
import org.videau.app.people.LinkService;
import org.videau.app.people.Player;
import org.videau.app.people.ui.PlayerAction;
import org.videau.app.people.ui.Recipients;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.ReadyMessage;

/** Shows an organiser someone's personal link, to scan, copy, send, print or revoke. */
@SpringComponent
public record LinkDialog(LinkService links, Recipients recipients, ClubService club) implements PlayerAction {
    @Override
    public String label() {
        return tr("desk.link");
    }

    @Override
    public void open(Player player) {
        FormDialog dialog = new FormDialog(
                player.name(),
                new Paragraph(tr("desk.linkHelp")),
                QrCode.withAddress("me/" + links.of(CurrentUser.actor(), player.id())));
        if (links.hasSelfMade(player.id())) {
            dialog.add(Blocks.hint(tr("desk.selfMade")));
        }
        dialog.add(Blocks.row(
                        Buttons.plain(
                                tr("ready.sendLink"), () -> message(player).open()),
                        new Anchor("print/links/" + player.id(), tr("paper.print"), AnchorTarget.BLANK),
                        dialog.choice(
                                tr("desk.revoke"),
                                () -> FormDialog.ask(
                                        player.name(), tr("desk.revokeHelp", player.name()), tr("desk.revoke"), () -> {
                                            links.revoke(CurrentUser.actor(), player.id());
                                            Notices.done(tr("desk.revoked", player.name()));
                                        }))))
                .open();
    }

    private ReadyMessage message(Player player) {
        String name = club.profile().shownName();
        String link = Addresses.of("me/" + links.of(CurrentUser.actor(), player.id()));
        return new ReadyMessage(
                tr("ready.linkSubject", name),
                tr("ready.link", player.name(), name, link),
                recipients.of(List.of(player.id())));
    }
}
