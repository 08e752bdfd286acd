package org.videau.app.home.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.player.PlayerService;
import org.videau.app.ranking.RankingService;
import org.videau.app.ranking.ui.Movement;
import org.videau.app.security.Right;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.TournamentSummary;
import org.videau.app.tournament.ui.NewTournamentButtons;
import org.videau.app.tournament.ui.TournamentRow;
import org.videau.app.ui.ClubBrand;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.TimePassed;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Card;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.ListRow;
import org.videau.app.ui.kit.Texts;

/** What is under way, what is coming, who won lately, and who leads the ranking. */
@Route(value = "", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.home", order = 1, icon = "HOUSE")
public final class HomeView extends Div implements HasDynamicTitle {
    private static final int EVENTS = 5;
    private static final int LEADERS = 6;

    private final transient TournamentService tournaments;
    private final transient RoomService room;
    private final transient RankingService ranking;
    private final transient ClubBrand club;
    private final transient Clock clock;
    private final transient FirstSteps firstSteps;
    private final HtmlFragment header = new HtmlFragment();
    private final HtmlFragment content = new HtmlFragment();
    private final Button repeat;

    HomeView(
            TournamentService tournaments,
            RoomService room,
            RankingService ranking,
            ClubBrand club,
            FirstSteps firstSteps,
            NewTournamentButtons buttons,
            Clock clock,
            LiveUpdates live) {
        this.clock = clock;
        this.tournaments = tournaments;
        this.room = room;
        this.ranking = ranking;
        this.club = club;
        this.firstSteps = firstSteps;
        repeat = buttons.repeat();
        add(
                Blocks.of(
                        "heading",
                        header,
                        CurrentUser.may(Right.ORGANISE) ? Blocks.row(repeat, buttons.create()) : Blocks.row()),
                content);
        Topic news =
                TournamentService.ANY_TOURNAMENT.or(PlayerService.ANY_PLAYER).or(Topic.of(RoomChanged.class));
        // Only the staff see the expected finish, which moves with the clock.
        live.follow(this, CurrentUser.may(Right.SCORE) ? news.or(Topic.of(TimePassed.class)) : news, this::refresh);
    }

    private void refresh() {
        header.show(new Element("div")
                .appendChild(new Element("h1").appendChild(club.element()))
                .appendChild(HtmlFragment.hint(club.about())));
        List<TournamentSummary> all = tournaments.all();
        repeat.setVisible(!all.isEmpty());
        if (all.isEmpty()) {
            content.show(
                    CurrentUser.may(Right.ORGANISE)
                            ? firstSteps.element()
                            : HtmlFragment.empty(tr("tournament.noneYetVisitor")));
            return;
        }
        content.show(page(all));
    }

    private Element page(List<TournamentSummary> all) {
        Set<Long> inRoom =
                room.eventsInRoom().stream().map(StoredTournament::id).collect(toSet());
        Predicate<TournamentSummary> underWay =
                event -> inRoom.contains(event.id()) || event.status() == StoredTournament.Status.RUNNING;
        List<TournamentSummary> now = all.stream()
                .filter(underWay)
                .sorted(comparing((TournamentSummary event) -> !inRoom.contains(event.id()))
                        .thenComparing(event -> event.status() != StoredTournament.Status.RUNNING)
                        .thenComparingInt(event -> -event.players()))
                .toList();
        Element page = HtmlFragment.element("div", "stack");
        now.stream()
                .findFirst()
                .ifPresent(first -> page.appendChild(
                        Spotlight.of(tournaments.get(first.id()), inRoom.contains(first.id()), room, clock)));
        Element events = HtmlFragment.element("div", "stack");
        card("home.alsoUnderWay", now.stream().skip(1)).ifPresent(events::appendChild);
        card(
                        "home.coming",
                        all.stream()
                                .filter(event -> event.status() == StoredTournament.Status.REGISTRATION)
                                .filter(underWay.negate()
                                        .and(event -> !event.date().isBefore(room.today())))
                                .sorted(comparing(TournamentSummary::date)))
                .ifPresent(events::appendChild);
        card("home.latest", all.stream().filter(event -> event.status() == StoredTournament.Status.FINISHED))
                .ifPresent(events::appendChild);
        if (now.isEmpty() && events.childrenSize() == 0) {
            events.appendChild(HtmlFragment.empty(tr("home.nothing"))
                    .appendChild(HtmlFragment.link("tournaments", tr("home.allTournaments"))));
        }
        Element columns = page.appendElement("div").addClass("main-and-aside").appendChild(events);
        leaders().ifPresent(columns::appendChild);
        return page;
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

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.home"));
    }
}
