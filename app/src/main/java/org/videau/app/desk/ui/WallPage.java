package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MeetingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.EventTag;
import org.videau.app.event.ui.Podium;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.TimePassed;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.plain.PageAddress;
import org.videau.app.platform.ui.plain.PageContent;
import org.videau.app.platform.ui.plain.PlainPage;
import org.videau.app.room.RoomChanged;
import org.videau.app.room.RoomEvents;
import org.videau.app.room.RoomService;
import org.videau.app.room.ui.Calls;
import org.videau.app.room.ui.NoticeBanner;

/** A full-screen page for every event in the room. {@code live.js} turns to the next slide after a while, or at a tap. */
@SpringComponent
record WallPage(
        TournamentService tournaments,
        RoomService room,
        RoomEvents inRoom,
        Calls calls,
        ClubBrand club,
        FestivalService festivals,
        FestivalSlides festivalSlides,
        NoticeBanner banner,
        MeetingService meetings,
        PublicAddress phones)
        implements PlainPage {
    private static final int BETWEEN_CALLS = 4;

    @Override
    public String routes() {
        return "wall(?:" + ID + ")?";
    }

    @Override
    public boolean hasAView() {
        return false;
    }

    @Override
    public boolean fillsTheScreen() {
        return true;
    }

    @Override
    public Topic changes(PageAddress address) {
        return Topic.of(RoomChanged.class).or(Topic.of(TimePassed.class));
    }

    @Override
    public PageContent draw(PageAddress address) {
        List<Slide> slides = slides(address.id().map(EventId::new));
        Element top = new Element("header").appendChild(club.element());
        Element stage = HtmlFragment.element("div", "slide");
        Element wall = HtmlFragment.element("div", "wall")
                .appendChild(top)
                .appendChild(banner.element())
                .appendChild(stage);
        String base = phones.baseFor(address.origin()) + "/";
        if (slides.isEmpty()) {
            top.appendElement("h1").text(tr("wall.nothing"));
            stage.appendChild(Slide.invitation().appendChild(QrCode.forPhones(base)));
        } else {
            int turned = address.part().matches("\\d{1,9}") ? Integer.parseInt(address.part()) % slides.size() : 0;
            Slide slide = slides.get(turned);
            top.appendElement("h1").appendChild(slide.tag()).appendText(" " + slide.title());
            top.appendElement("span").text(turned + 1 + " / " + slides.size());
            stage.appendChild(slide.content().get());
            wall.attr("data-next", address.routeTo(String.valueOf((turned + 1) % slides.size())))
                    .select("header, .invitation")
                    .forEach(place -> place.appendChild(QrCode.forPhones(base + slide.route())));
        }
        return new PageContent(tr("wall.title"), top.expectFirst("h1").text(), wall);
    }

    /**
     * The news comes back between the details. A festival's own slides stand for its events' news, and while there is
     * play, the finished events share one slide.
     */
    private List<Slide> slides(Optional<EventId> chosen) {
        List<StoredTournament> events = events(chosen).map(tournaments::get).toList();
        Optional<Festival> festival = events.stream()
                .flatMap(event -> festivals.of(event.id()).stream())
                .filter(own -> own.holds(inRoom.today()))
                .findFirst();
        boolean playIsOn = events.stream().anyMatch(event -> event.status() == StoredTournament.Status.RUNNING);
        List<Slide> news = new ArrayList<>(festival.map(festivalSlides::of).orElse(List.of()));
        List<Slide> details = new ArrayList<>();
        List<StoredTournament> over = new ArrayList<>();
        for (StoredTournament event : events) {
            boolean finished = event.status() == StoredTournament.Status.FINISHED;
            WallSlides own = slidesOf(event, events);
            if (finished && playIsOn && !chosen.equals(Optional.of(event.id()))) {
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
    private Stream<EventId> events(Optional<EventId> chosen) {
        List<EventId> here = Stream.concat(
                        inRoom.unfinished().stream().map(StoredTournament::id),
                        inRoom.justFinished().stream().map(StoredTournament::id))
                .toList();
        return chosen.stream().allMatch(here::contains)
                ? Stream.concat(chosen.stream(), here.stream()).distinct()
                : chosen.stream();
    }
}
