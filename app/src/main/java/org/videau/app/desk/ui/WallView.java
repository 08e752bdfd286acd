package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MeetingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.EventTag;
import org.videau.app.event.ui.Podium;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.KeptOpenView;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.TimePassed;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.RoomChanged;
import org.videau.app.room.RoomService;
import org.videau.app.room.ui.Calls;
import org.videau.app.room.ui.NoticeBanner;

/** A full-screen page that turns its own slides, for every event in the room. A tap turns the next one. */
@Route("wall")
@AnonymousAllowed
public final class WallView extends Main implements HasUrlParameter<Long>, HasDynamicTitle, KeptOpenView {

    private static final int BETWEEN_CALLS = 4;

    private final transient TournamentService tournaments;
    private final transient RoomService room;
    private final transient Calls calls;
    private final transient ClubBrand club;
    private final transient LiveUpdates live;
    private final transient FestivalService festivals;
    private final transient FestivalSlides festivalSlides;
    private final transient NoticeBanner banner;
    private final transient MeetingService meetings;
    private final HtmlFragment heading = new HtmlFragment();
    private final HtmlFragment notices = new HtmlFragment();
    private final HtmlFragment stage = new HtmlFragment();
    private Registration following = () -> {};
    private @Nullable EventId chosen;
    private int turned = -1;

    WallView(
            TournamentService tournaments,
            RoomService room,
            Calls calls,
            ClubBrand club,
            LiveUpdates live,
            FestivalService festivals,
            FestivalSlides festivalSlides,
            NoticeBanner banner,
            MeetingService meetings) {
        this.meetings = meetings;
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
            chosen = parameter == null
                    ? null
                    : tournaments.get(new EventId(parameter)).id();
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
            heading.show(top.appendChild(QrCode.to(slide.route())));
            stage.show(slide.content().get());
        });
    }

    /**
     * The news comes back between the details. A festival's own slides stand for its events' news, and while there is
     * play, the finished events share one slide.
     */
    private List<Slide> slides() {
        List<StoredTournament> events = events().map(tournaments::get).toList();
        Optional<Festival> festival = events.stream()
                .flatMap(event -> festivals.of(event.id()).stream())
                .filter(own -> own.holds(room.today()))
                .findFirst();
        boolean playIsOn = events.stream().anyMatch(event -> event.status() == StoredTournament.Status.RUNNING);
        List<Slide> news = new ArrayList<>(festival.map(festivalSlides::of).orElse(List.of()));
        List<Slide> details = new ArrayList<>();
        List<StoredTournament> over = new ArrayList<>();
        for (StoredTournament event : events) {
            boolean finished = event.status() == StoredTournament.Status.FINISHED;
            WallSlides own = slidesOf(event, events);
            if (finished && playIsOn && !Objects.equals(chosen, event.id())) {
                over.add(event);
            } else if (festival.isEmpty() || !festival.equals(festivals.of(event.id()))) {
                news.addAll(own.news(calls));
                details.addAll(own.details());
            } else if (event.tournament().isDrawn()) {
                details.addAll(finished ? own.news(calls) : own.details());
            }
        }
        details.addAll(over.size() == 1 ? slidesOf(over.get(0), events).news(calls) : winners(over));
        List<Slide> slides = new ArrayList<>(news);
        for (int shown = 0; shown < details.size(); shown++) {
            slides.addAll(shown > 0 && shown % Math.max(BETWEEN_CALLS, news.size()) == 0 ? news : List.of());
            slides.add(details.get(shown));
        }
        return slides;
    }

    private WallSlides slidesOf(StoredTournament event, List<StoredTournament> among) {
        return new WallSlides(event, EventTag.among(among, event), room.tablesOf(event.part()), meetings);
    }

    private static List<Slide> winners(List<StoredTournament> finished) {
        return Slide.lists(
                Tags.plain(tr("wall.finished")),
                "",
                tr("wall.winners"),
                "champions",
                finished.stream()
                        .map(event -> List.of(event.name(), String.join(", ", Podium.winners(event))))
                        .filter(line -> !line.get(1).isEmpty())
                        .toList());
    }

    /** A chosen event comes first. One that is played elsewhere or on another day has the wall to itself. */
    private Stream<EventId> events() {
        List<EventId> here = Stream.concat(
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
