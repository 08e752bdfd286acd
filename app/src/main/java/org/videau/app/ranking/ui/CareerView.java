package org.videau.app.ranking.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import org.videau.app.player.PlayerService;
import org.videau.app.results.MatchListService;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;

/** A player's page. */
@Route(value = "player", layout = MainLayout.class)
@AnonymousAllowed
public final class CareerView extends Div implements HasUrlParameter<Long>, HasDynamicTitle {

    private final transient CareerDrawing drawing;
    private final transient PlayerService players;

    private final transient LiveUpdates live;
    private Registration following = () -> {};
    private String title = "";

    CareerView(CareerDrawing drawing, PlayerService players, LiveUpdates live) {
        this.drawing = drawing;
        this.players = players;
        this.live = live;
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long id) {
        NotFoundView.unlessFound(navigation, () -> {
            title = players.get(id).name();
            following.remove();
            following = live.follow(this, MatchListService.ANY_MATCH, () -> show(id));
        });
    }

    private void show(long id) {
        removeAll();
        players.find(id)
                .ifPresentOrElse(
                        player -> add(
                                Blocks.heading(player.name(), CareerDrawing.subtitle(player)),
                                new HtmlFragment(drawing.of(id))),
                        () -> add(Blocks.heading(tr("player.deleted"))));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(title);
    }
}
