package org.videau.app.tables.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.LastingView;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.TimePassed;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;

/** A full-screen page that turns its own slides. A tap turns the next one. */
@Route("wall")
@AnonymousAllowed
public final class WallView extends Main implements HasUrlParameter<Long>, HasDynamicTitle, LastingView {

    private final transient TournamentService tournaments;
    private final transient Calls calls;
    private final transient LiveUpdates live;
    private final HtmlFragment heading = new HtmlFragment();
    private final HtmlFragment slide = new HtmlFragment();
    private Registration following = () -> {};
    private long id;
    private int turned = -1;

    WallView(TournamentService tournaments, Calls calls, LiveUpdates live) {
        this.tournaments = tournaments;
        this.calls = calls;
        this.live = live;
        addClassNames("wall", "reload-on-wake");
        slide.addClassName("stage");
        add(heading, slide);
        addClickListener(tap -> turn());
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long parameter) {
        NotFoundView.unlessFound(navigation, () -> {
            id = tournaments.get(parameter).id();
            following.remove();
            following = Registration.combine(
                    live.follow(this, Topic.of(TimePassed.class), this::turn),
                    live.follow(this, Topic.of(RoomChanged.class), this::refresh));
        });
    }

    private void turn() {
        turned++;
        refresh();
    }

    private void refresh() {
        Notices.attempt(() -> {
            StoredTournament event = tournaments.get(id);
            List<WallSlides.Slide> slides = WallSlides.of(event, calls);
            int index = turned % slides.size();
            Element top = new Element("header");
            top.appendElement("h1")
                    .text(event.name() + " · " + slides.get(index).title());
            if (event.status() == StoredTournament.Status.FINISHED) {
                Element winners = top.appendElement("div").addClass("champion");
                winners.appendElement("h2").text(Labels.champions(event.tournament()));
                winners.appendText(Labels.otherWinners(event));
            }
            top.appendElement("span").text(index + 1 + " / " + slides.size());
            heading.show(top.appendChild(QrCode.of(Addresses.of("tournaments/" + id))));
            slide.show(HtmlFragment.element("videau-fit", "slide")
                    .appendChild(slides.get(index).content()));
        });
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("wall.title"));
    }
}
