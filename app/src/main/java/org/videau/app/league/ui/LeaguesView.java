package org.videau.app.league.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.Clock;
import java.time.LocalDate;
import org.videau.app.league.LeagueService;
import org.videau.app.league.LeaguesChanged;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

/** Every league. */
@Route(value = "leagues", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "league.list", order = 2.2, icon = "LADDER")
public final class LeaguesView extends Div implements HasDynamicTitle {
    LeaguesView(LeagueService leagues, LeagueDrawing drawing, LeagueDialog dialog, Clock clock, LiveUpdates live) {
        HtmlFragment list = new HtmlFragment();
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        add(
                organiser
                        ? Blocks.heading(tr("league.list"), Buttons.primary(tr("league.new"), dialog::create))
                        : Blocks.heading(tr("league.list")),
                list);
        live.follow(
                this,
                Topic.of(LeaguesChanged.class),
                () -> list.show(
                        leagues.all().isEmpty()
                                ? HtmlFragment.empty(tr(organiser ? "league.none" : "league.noneVisitor"))
                                : HtmlFragment.element("div", "card list")
                                        .appendChildren(leagues.all().stream()
                                                .map(league -> drawing.row(
                                                        league,
                                                        LocalDate.now(clock).getYear()))
                                                .toList())));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("league.list"));
    }
}
