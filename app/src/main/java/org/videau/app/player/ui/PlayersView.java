package org.videau.app.player.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.videau.app.access.Right;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.player.PrivacyService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.rules.text.Names;

@Route(value = "players", layout = Frame.class)
@AnonymousAllowed
public final class PlayersView extends Div implements HasDynamicTitle {
    private static final int SHOWN = 300;

    private final transient PlayerService players;
    private final transient PlayerSheet sheet;
    private final Div list = new Div();
    private String filter = "";

    PlayersView(PlayerService players, PrivacyService privacy, Live live) {
        this.players = players;
        this.sheet = new PlayerSheet(players, privacy);
        Div heading = Visitor.may(Right.ORGANISE)
                ? Blocks.heading(
                        tr("nav.players"),
                        Buttons.plain(tr("player.add"), sheet::add),
                        Buttons.primary(
                                tr("roster.open"),
                                () -> RosterSheet.open(players, drafts -> players.findOrAdd(Visitor.actor(), drafts))))
                : Blocks.heading(tr("nav.players"));
        add(
                heading,
                Fields.search(tr("player.find"), typed -> {
                    filter = typed;
                    refresh();
                }),
                list);
        live.follow(this, Set.of(PlayerService.PLAYERS), this::refresh);
    }

    private void refresh() {
        list.removeAll();
        List<Player> found = players.all().stream()
                .filter(player -> Names.matches(player.name() + " " + player.club(), filter))
                .toList();
        if (found.isEmpty()) {
            list.add(Blocks.empty(tr(filter.isBlank() ? "player.none" : "player.noMatch")));
            return;
        }
        DataTable table =
                new DataTable(tr("nav.players"), tr("field.name"), tr("field.club"), tr("field.startingRating"), "");
        found.stream()
                .limit(SHOWN)
                .forEach(player -> table.row(
                        Markup.playerLink(player.id(), player.name()),
                        player.club(),
                        Objects.<Object>requireNonNullElse(player.startingRating(), ""),
                        Visitor.may(Right.ORGANISE)
                                ? Markup.button(player.id(), "link").text(tr("action.edit"))
                                : ""));
        list.add(new Markup(table.element()).onAction(sheet::edit));
        list.add(Blocks.hint(
                found.size() > SHOWN ? tr("player.more", SHOWN, found.size()) : tr("player.count", found.size())));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.players"));
    }
}
