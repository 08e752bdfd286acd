package org.videau.app.site.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;
import org.videau.app.event.ui.TournamentRow;
import org.videau.app.league.LeagueService;
import org.videau.app.league.ui.LeagueDrawing;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.programme.ui.FestivalRow;
import org.videau.app.record.RankingService;
import org.videau.app.record.ui.Movement;
import org.videau.app.room.RoomEvents;
import org.videau.app.room.RoomForecast;

/** What is under way, what is coming, who won lately, and who leads the ranking: for the home page and the published site. */
@SpringComponent
public record HomeDrawing(
        TournamentService tournaments,
        RoomEvents room,
        RoomForecast forecast,
        FestivalService festivals,
        LeagueService leagues,
        LeagueDrawing seasons,
        RankingService ranking,
        FirstSteps firstSteps,
        Clock clock) {
    private static final int EVENTS = 5;
    private static final int LEADERS = 6;

    public Element of(Actor viewer) {
        return of(viewer, leaders());
    }

    /** Just after a start, it leaves out the ratings rather than wait for them. */
    Element withoutWaiting(Actor viewer) {
        return of(viewer, ranking.isReadingHistory() ? Optional.empty() : leaders());
    }

    private Element of(Actor viewer, Optional<Element> leaders) {
        List<TournamentSummary> all = tournaments.all();
        if (!all.isEmpty() || !festivals.all().isEmpty()) {
            return page(all, viewer, leaders);
        }
        Element start =
                viewer.may(Right.ORGANISE) ? firstSteps.element() : HtmlFragment.empty(tr("tournament.noneYetVisitor"));
        return leaders.map(card -> HtmlFragment.element("div", "main-and-aside")
                        .appendChild(start)
                        .appendChild(card))
                .orElse(start);
    }

    private Element page(List<TournamentSummary> all, Actor viewer, Optional<Element> leaders) {
        Set<EventId> inRoom =
                room.unfinished().stream().map(StoredTournament::id).collect(toSet());
        Predicate<TournamentSummary> underWay = event ->
                (inRoom.contains(event.id()) && festivals.of(event.id()).isEmpty())
                        || (event.status() == StoredTournament.Status.RUNNING
                                && (inRoom.contains(event.id())
                                        || leagues.seasonOf(event.id()).isEmpty()));
        List<TournamentSummary> now = all.stream()
                .filter(underWay)
                .sorted(comparing((TournamentSummary event) -> !inRoom.contains(event.id()))
                        .thenComparing(event -> event.status() != StoredTournament.Status.RUNNING)
                        .thenComparingInt(event -> -event.players()))
                .toList();
        Element page = HtmlFragment.element("div", "stack");
        Optional<Festival> festival = festivals.on(room.today());
        festival.map(today -> Spotlight.of(today, viewer))
                .or(() -> now.stream()
                        .findFirst()
                        .map(first -> Spotlight.of(
                                tournaments.get(first.id()), inRoom.contains(first.id()), viewer, forecast, clock)))
                .ifPresent(page::appendChild);
        Element events = HtmlFragment.element("div", "stack");
        card("home.alsoUnderWay", now.stream().skip(festival.isPresent() ? 0 : 1))
                .ifPresent(events::appendChild);
        List<Element> inSeason = leagues.all().stream()
                .filter(league -> leagues.statusOf(league.latest()) != StoredTournament.Status.FINISHED)
                .map(league -> seasons.row(league, room.today().getYear()))
                .toList();
        if (!inSeason.isEmpty()) {
            events.appendChild(new Card(tr("league.list")).rows(inSeason).element());
        }
        List<Element> ahead = festivals.all().stream()
                .filter(later -> later.firstDay().isAfter(room.today()))
                .sorted(comparing(Festival::firstDay))
                .map(later -> FestivalRow.of(later, room.today().getYear()))
                .toList();
        if (!ahead.isEmpty()) {
            events.appendChild(new Card(tr("festival.list")).rows(ahead).element());
        }
        card(
                        "home.coming",
                        all.stream()
                                .filter(event -> event.status() == StoredTournament.Status.REGISTRATION)
                                .filter(underWay.negate()
                                        .and(event -> !event.date().isBefore(room.today())
                                                && festivals.of(event.id()).isEmpty()
                                                && leagues.seasonOf(event.id()).isEmpty()))
                                .sorted(comparing(TournamentSummary::date)))
                .ifPresent(events::appendChild);
        card("home.latest", all.stream().filter(this::wasPlayedOut)).ifPresent(events::appendChild);
        if (now.isEmpty() && festival.isEmpty() && events.childrenSize() == 0) {
            events.appendChild(HtmlFragment.empty(tr("home.nothing"))
                    .appendChild(HtmlFragment.link("tournaments", tr("home.allTournaments"))));
        }
        Element columns = page.appendElement("div").addClass("main-and-aside").appendChild(events);
        leaders.ifPresent(columns::appendChild);
        return page;
    }

    private boolean wasPlayedOut(TournamentSummary event) {
        return event.status() == StoredTournament.Status.FINISHED
                && tournaments.get(event.id()).tournament().hasAMatchPlayed();
    }

    private Optional<Element> card(String title, Stream<TournamentSummary> events) {
        List<Element> rows = events.limit(EVENTS)
                .map(event -> TournamentRow.of(
                        tournaments.get(event.id()), room.today().getYear()))
                .toList();
        Card card = new Card(tr(title)).rows(rows);
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        (rows.size() == EVENTS ? card.link("tournaments", tr("home.allTournaments")) : card).element());
    }

    private Optional<Element> leaders() {
        List<Element> rows = ranking.table().lines().stream()
                .limit(LEADERS)
                .map(line -> new ListRow(line.career().player().name())
                        .link("player/" + line.career().player().id())
                        .mark(HtmlFragment.element("span", "rank").text(String.valueOf(line.rank())))
                        .end(
                                Movement.of(line),
                                new Element("span")
                                        .text(String.valueOf(Math.round(
                                                line.career().rating().value()))))
                        .element())
                .toList();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Card(tr("home.ratings"))
                        .link("ranking", tr("nav.ranking"))
                        .rows(rows)
                        .element());
    }
}
