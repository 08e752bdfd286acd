package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import java.util.Objects;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.security.Right;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;

@Route(value = "players", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.players", order = 3)
public final class PlayersView extends Div implements HasDynamicTitle {
    private static final int SHOWN = 300;

    private final transient PlayerService players;
    private final transient PlayerDialog dialog;
    private final Div list = new Div();
    private String filter = "";

    PlayersView(PlayerService players, PlayerDialog dialog, LiveUpdates live) {
        this.players = players;
        this.dialog = dialog;
        Div heading = CurrentUser.may(Right.ORGANISE)
                ? Blocks.heading(
                        tr("nav.players"),
                        Buttons.plain(tr("player.add"), dialog::add),
                        Buttons.primary(
                                tr("roster.open"),
                                () -> RosterDialog.open(
                                        players, drafts -> players.findOrAdd(CurrentUser.actor(), drafts))))
                : Blocks.heading(tr("nav.players"));
        add(
                heading,
                Fields.search(tr("player.find"), typed -> {
                    filter = typed;
                    refresh();
                }),
                list);
        live.follow(this, PlayerService.ANY_PLAYER, this::refresh);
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
                        HtmlFragment.playerLink(player.id(), player.name()),
                        player.club(),
                        Objects.<Object>requireNonNullElse(player.startingRating(), ""),
                        CurrentUser.may(Right.ORGANISE)
                                ? HtmlFragment.button(player.id(), "link").text(tr("action.edit"))
                                : ""));
        list.add(new HtmlFragment(table.element()).onAction(dialog::edit));
        list.add(Blocks.hint(
                found.size() > SHOWN ? tr("player.more", SHOWN, found.size()) : tr("player.count", found.size())));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.players"));
    }
}
