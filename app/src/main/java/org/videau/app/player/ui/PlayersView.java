package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.player.CurrentRatings;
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
@Menu(title = "nav.players", order = 5, icon = "PEOPLE")
public final class PlayersView extends Div implements HasDynamicTitle {
    private static final int SHOWN = 300;

    private final transient PlayerService players;

    private final transient CurrentRatings ratings;
    private final HtmlFragment list = new HtmlFragment();
    private String filter = "";

    PlayersView(PlayerService players, PlayerDialog dialog, CurrentRatings ratings, LiveUpdates live) {
        this.ratings = ratings;
        this.players = players;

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
                Blocks.of("toolbar", Fields.search(tr("player.find"), typed -> {
                    filter = typed;
                    refresh();
                })),
                list.onAction(dialog::edit));
        live.follow(this, PlayerService.ANY_PLAYER.or(ratings.topic()), this::refresh);
    }

    private void refresh() {

        List<Player> found = players.all().stream()
                .filter(player -> Names.matches(player.name() + " " + player.club(), filter))
                .toList();
        if (found.isEmpty()) {
            list.show(HtmlFragment.empty(tr(filter.isBlank() ? "player.none" : "player.noMatch")));
            return;
        }
        DataTable table = new DataTable(tr("nav.players"), tr("field.name"), tr("field.club"), tr("field.rating"), "");
        found.stream()
                .limit(SHOWN)
                .forEach(player -> table.row(
                        HtmlFragment.playerLink(player.id(), player.name()),
                        player.club(),
                        Math.round(ratings.of(player.id())),
                        CurrentUser.may(Right.ORGANISE)
                                ? HtmlFragment.button(player.id(), "link").text(tr("action.edit"))
                                : ""));
        list.show(new Element("div")
                .appendChild(table.element())
                .appendChild(HtmlFragment.hint(
                        found.size() > SHOWN
                                ? tr("player.more", SHOWN, found.size())
                                : tr("player.count", found.size()))));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.players"));
    }
}
