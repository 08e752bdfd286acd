package org.videau.app.programme.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.Clock;
import java.time.LocalDate;
import org.videau.app.event.FestivalService;
import org.videau.app.event.FestivalsChanged;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

/** Every festival, latest first. */
@Route(value = "festivals", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "festival.list", order = 2.1, icon = "CALENDAR_EVENT")
public final class FestivalsView extends Div implements HasDynamicTitle {
    FestivalsView(FestivalService festivals, FestivalDialog dialog, Clock clock, LiveUpdates live) {
        HtmlFragment list = new HtmlFragment();
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        add(
                organiser
                        ? Blocks.heading(tr("festival.list"), Buttons.primary(tr("festival.new"), dialog::create))
                        : Blocks.heading(tr("festival.list")),
                list);
        live.follow(
                this,
                Topic.of(FestivalsChanged.class),
                () -> list.show(
                        festivals.all().isEmpty()
                                ? HtmlFragment.empty(tr(organiser ? "festival.none" : "festival.noneVisitor"))
                                : HtmlFragment.element("div", "card list")
                                        .appendChildren(festivals.all().stream()
                                                .map(festival -> FestivalRow.of(
                                                        festival,
                                                        LocalDate.now(clock).getYear()))
                                                .toList())));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("festival.list"));
    }
}
