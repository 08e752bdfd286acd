package org.videau.app.tables.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.OptionalParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.festival.Festival;
import org.videau.app.festival.FestivalService;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.EventTag;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.ClubBrand;
import org.videau.app.ui.LastingView;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.RoomBanner;
import org.videau.app.ui.TimePassed;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;

/** A full-screen page that turns its own slides, for every event in the room. A tap turns the next one. */
@Route("wall")
@AnonymousAllowed
public final class WallView extends Main implements HasUrlParameter<Long>, HasDynamicTitle, LastingView {

    private static final int BETWEEN_CALLS = 4;

    private final transient TournamentService tournaments;
    private final transient RoomService room;
    private final transient Calls calls;
    private final transient ClubBrand club;
    private final transient LiveUpdates live;
    private final transient FestivalService festivals;
    private final transient FestivalSlides festivalSlides;
    private final transient RoomBanner banner;
    private final HtmlFragment heading = new HtmlFragment();
    private final HtmlFragment notices = new HtmlFragment();
    private final HtmlFragment stage = new HtmlFragment();
    private Registration following = () -> {};
    private @Nullable Long chosen;
    private int turned = -1;

    WallView(
            TournamentService tournaments,
            RoomService room,
            Calls calls,
            ClubBrand club,
            LiveUpdates live,
            FestivalService festivals,
            FestivalSlides festivalSlides,
            RoomBanner banner) {
        this.festivals = festivals;
        this.festivalSlides = festivalSlides;
        this.banner = banner;
        this.tournaments = tournaments;
        this.room = room;
        this.calls = calls;
        this.club = club;
        this.live = live;
        addClassNames("wall", "reload-on-wake");
        stage.addClassName("slide");
        add(heading, notices, stage);
        addClickListener(tap -> turn());
    }

    @Override
    public void setParameter(BeforeEvent navigation, @OptionalParameter @Nullable Long parameter) {
        NotFoundView.unlessFound(navigation, () -> {
            chosen = parameter == null ? null : tournaments.get(parameter).id();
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
            notices.show(banner.element());
            List<Slide> slides = slides();
            Element top = new Element("header").appendChild(club.element());
            if (slides.isEmpty()) {
                top.appendElement("h1").text(tr("wall.nothing"));
                heading.show(top);
                stage.show(Slide.invitation(""));
                return;
            }
            turned %= slides.size();
            Slide slide = slides.get(turned);
            top.appendElement("h1").appendChild(slide.tag()).appendText(" " + slide.title());
            top.appendElement("span").text(turned + 1 + " / " + slides.size());
            heading.show(top.appendChild(QrCode.of(Addresses.of(slide.route()))));
            stage.show(slide.content().get());
        });
    }

    /** A festival's own slides stand for its events' calls and entries, and come back between their brackets. */
    private List<Slide> slides() {
        List<StoredTournament> events = events().map(tournaments::get).toList();
        Optional<Festival> festival = events.stream()
                .flatMap(event -> festivals.of(event.id()).stream())
                .filter(own -> own.holds(room.today()))
                .findFirst();
        List<Slide> forAll = festival.map(festivalSlides::of).orElse(List.of());
        List<Slide> news = new ArrayList<>(forAll);
        List<Slide> details = new ArrayList<>();
        for (StoredTournament event : events) {
            WallSlides own = new WallSlides(event, EventTag.among(events, event), room.tablesOf(event.id()));
            if (festival.isEmpty() || !festival.equals(festivals.of(event.id()))) {
                news.addAll(own.news(calls));
                details.addAll(own.details());
            } else if (event.tournament().isDrawn()) {
                details.addAll(event.status() == StoredTournament.Status.FINISHED ? own.news(calls) : own.details());
            }
        }
        for (int shown = 0; shown < details.size(); shown++) {
            news.addAll(shown > 0 && shown % Math.max(BETWEEN_CALLS, forAll.size()) == 0 ? forAll : List.of());
            news.add(details.get(shown));
        }
        return news;
    }

    /** A chosen event comes first. One that is played elsewhere or on another day has the wall to itself. */
    private Stream<Long> events() {
        List<Long> here = Stream.concat(
                        room.eventsInRoom().stream().map(StoredTournament::id),
                        room.justFinished().stream().map(StoredTournament::id))
                .toList();
        return chosen == null || here.contains(chosen)
                ? Stream.concat(Stream.ofNullable(chosen), here.stream()).distinct()
                : Stream.of(chosen);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("wall.title"));
    }
}
