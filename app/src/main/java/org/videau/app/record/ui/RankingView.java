package org.videau.app.record.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.record.RankingService;

/** The ranking inside the staff's menu. Visitors get {@link RankingPage}. */
@Route(value = "ranking", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.ranking", order = 3, icon = "BAR_CHART")
public final class RankingView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient RankingPage page;
    private final HtmlFragment list = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> refresh());

    RankingView(RankingPage page, LiveUpdates live) {
        this.page = page;
        if (CurrentUser.may(Right.SCORE)) {
            add(
                    Blocks.heading(tr("nav.ranking")),
                    Blocks.of("row toolbar", search, new RouterLink(tr("matches.title"), MatchListView.class)),
                    list);
            live.followAtLeisure(this, RankingService.RATINGS, this::refresh);
        }
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        if (!CurrentUser.may(Right.SCORE)) {
            navigation.forwardToUrl("ranking");
        }
    }

    private void refresh() {
        list.show(page.list(search.getValue()));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.ranking"));
    }
}
