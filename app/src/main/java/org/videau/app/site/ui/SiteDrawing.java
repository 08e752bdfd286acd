package org.videau.app.site.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jsoup.nodes.Element;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.PlacingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;
import org.videau.app.event.ui.MeetingsDrawing;
import org.videau.app.event.ui.TournamentDrawing;
import org.videau.app.event.ui.TournamentRow;
import org.videau.app.league.League;
import org.videau.app.league.LeagueService;
import org.videau.app.league.ui.LeagueDrawing;
import org.videau.app.money.ui.PrizeDrawing;
import org.videau.app.people.ClubService;
import org.videau.app.people.Logo;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PublicPlayers;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.people.ui.PlayersDrawing;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.ui.Assets;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.ui.FestivalDrawing;
import org.videau.app.programme.ui.FestivalRow;
import org.videau.app.record.DatedMatch;
import org.videau.app.record.MatchListService;
import org.videau.app.record.RankingService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonService;
import org.videau.app.record.ui.CareerDrawing;
import org.videau.app.record.ui.MatchListDrawing;
import org.videau.app.record.ui.RankingDrawing;
import org.videau.app.record.ui.SeasonDrawing;
import org.videau.app.site.SitePages;

/** The home page, every tournament, the ranking, the matches, the seasons and the players, as a visitor sees them. */
@SpringComponent
record SiteDrawing(
        TournamentService tournaments,
        PlayerService players,
        RankingService ranking,
        MatchListService matches,
        SeasonService seasons,
        PlacingService placings,
        ClubService club,
        ClubBrand brand,
        HomeDrawing home,
        CareerDrawing careers,
        SeasonDrawing seasonTables,
        FestivalService festivals,
        FestivalDrawing programmes,
        LeagueService leagues,
        LeagueDrawing divisions,
        MeetingsDrawing meetings,
        PrizeDrawing prizes,
        Clock clock,
        PublicPlayers listed)
        implements SitePages {
    private static final String MATCHES = "ranking/matches";

    @Override
    public void draw(Locale language, BiConsumer<String, byte[]> files) {
        Texts.in(language, () -> {
            new SiteOfOneMoment(this, files).draw();
            return true;
        });
    }

    /** Its pages are listed first, so that none links to what is added while it is drawn. */
    private static final class SiteOfOneMoment {
        private final SiteDrawing club;
        private final BiConsumer<String, byte[]> files;
        private final List<TournamentSummary> events;
        private final List<Player> people;
        private final List<Season> seasons;
        private final List<Festival> festivals;
        private final List<League> leagues;
        private final NavigableMap<Integer, List<DatedMatch>> matchesByYear;
        private final SiteFrame frame;

        SiteOfOneMoment(SiteDrawing club, BiConsumer<String, byte[]> files) {
            this.club = club;
            this.files = files;
            events = club.tournaments().all();
            people = club.players().all().stream()
                    .filter(club.listed()::includes)
                    .toList();
            seasons = club.seasons().all();
            festivals = club.festivals().all();
            leagues = club.leagues().all();
            matchesByYear = club.matches().all().stream()
                    .collect(groupingBy(match -> match.day().getYear(), TreeMap::new, toList()));
            Set<String> routes = new HashSet<>(List.of("", "tournaments", "ranking", MATCHES, "players"));
            matchesByYear.keySet().forEach(year -> routes.add(routeOfMatches(year)));
            events.forEach(event -> routes.add("tournaments/" + event.id()));
            people.forEach(player -> routes.add("player/" + player.id()));
            seasons.forEach(season -> routes.add(routeOf(season)));
            festivals.forEach(festival -> routes.add(festival.route()));
            leagues.forEach(league -> league.seasons().forEach(season -> routes.add(league.routeOf(season))));
            Optional<Logo> logo = club.club().logo();
            String logoFile =
                    logo.map(own -> "logo." + own.type().replace("image/", "")).orElse("videau.svg");
            files.accept(
                    logoFile,
                    logo.map(Logo::bytes)
                            .orElseGet(() -> Assets.text("META-INF/resources/images/videau.svg")
                                    .getBytes(UTF_8)));
            frame = new SiteFrame(club.brand(), routes, logoFile, LocalDate.now(club.clock()));
        }

        void draw() {
            files.accept(
                    SiteFrame.STYLES,
                    Assets.styles("theme", "frame", "kit", "pages", "tournament", "festival", "league", "plain")
                            .getBytes(UTF_8));
            add(
                    "",
                    "",
                    HtmlFragment.element("div", "heading")
                            .appendChild(club.brand().heading()),
                    club.home().of(Actor.VISITOR));
            drawTournaments();
            leagues.forEach(league -> league.seasons()
                    .forEach(season -> add(
                            league.routeOf(season),
                            "tournaments",
                            HtmlFragment.heading(league.name(), club.divisions().facts(season)),
                            club.divisions().of(season, false))));
            festivals.forEach(festival -> add(
                    festival.route(),
                    "tournaments",
                    HtmlFragment.heading(festival.name(), club.programmes().facts(festival)),
                    club.programmes().of(festival, false)));
            add(
                    "ranking",
                    "ranking",
                    HtmlFragment.heading(tr("nav.ranking"), ""),
                    RankingDrawing.of(club.ranking().table(), "", Integer.MAX_VALUE)
                            .prependChild(HtmlFragment.element("div", "row toolbar")
                                    .appendChild(HtmlFragment.link(MATCHES, tr("matches.title")))));
            drawMatches();
            for (Season season : seasons) {
                Element others = HtmlFragment.element("div", "row toolbar");
                seasons.stream()
                        .filter(other -> !other.equals(season))
                        .forEach(other -> others.appendChild(HtmlFragment.link(routeOf(other), other.name())));
                add(
                        routeOf(season),
                        "seasons",
                        HtmlFragment.heading(season.name(), ""),
                        club.seasonTables().of(season).appendChild(others));
            }
            add(
                    "players",
                    "players",
                    HtmlFragment.heading(tr("nav.players"), ""),
                    PlayersDrawing.of(people, club.ranking(), Integer.MAX_VALUE, player -> ""));
            people.forEach(player -> add(
                    "player/" + player.id(),
                    "players",
                    HtmlFragment.heading(player.name(), CareerDrawing.subtitle(player)),
                    club.careers().of(player.id())));
        }

        /** Each tournament is loaded once: for its page, its line in the list, and its players' placings. */
        private void drawTournaments() {
            Map<Integer, List<Element>> byYear = new LinkedHashMap<>();
            for (TournamentSummary summary : events) {
                StoredTournament event = club.tournaments().get(summary.id());
                add(
                        "tournaments/" + event.id(),
                        "tournaments",
                        HtmlFragment.heading(event.name(), TournamentDrawing.facts(event)),
                        pageOf(event));
                int year = summary.date().getYear();
                byYear.computeIfAbsent(year, first -> new ArrayList<>()).add(TournamentRow.of(event, year));
                if (summary.status() == StoredTournament.Status.FINISHED) {
                    club.placings().in(summary);
                }
            }
            Element list = HtmlFragment.element("div", "stack");
            if (!festivals.isEmpty()) {
                list.appendChild(new Card(tr("festival.list"))
                        .rows(festivals.stream()
                                .map(festival -> FestivalRow.of(
                                        festival, LocalDate.now(club.clock()).getYear()))
                                .toList())
                        .element());
            }
            if (!leagues.isEmpty()) {
                list.appendChild(new Card(tr("league.list"))
                        .rows(leagues.stream()
                                .map(league -> club.divisions()
                                        .row(league, LocalDate.now(club.clock()).getYear()))
                                .toList())
                        .element());
            }
            byYear.forEach((year, rows) ->
                    list.appendChild(new Card(year.toString()).rows(rows).element()));
            add(
                    "tournaments",
                    "tournaments",
                    HtmlFragment.heading(tr("nav.tournaments"), ""),
                    list.childrenSize() == 0 ? HtmlFragment.empty(tr("tournament.noneYetVisitor")) : list);
        }

        /** A page a year, so that a long history still opens on a phone. */
        private void drawMatches() {
            if (matchesByYear.isEmpty()) {
                add(
                        MATCHES,
                        "ranking",
                        HtmlFragment.heading(tr("matches.title"), ""),
                        HtmlFragment.empty(tr("matches.none")));
            }
            matchesByYear.forEach((year, matches) -> {
                Element others = HtmlFragment.element("div", "row toolbar");
                matchesByYear.descendingKeySet().stream()
                        .filter(other -> !other.equals(year))
                        .forEach(other ->
                                others.appendChild(HtmlFragment.link(routeOfMatches(other), other.toString())));
                add(
                        routeOfMatches(year),
                        "ranking",
                        HtmlFragment.heading(tr("matches.title"), year.toString()),
                        new Element("div")
                                .appendChild(others)
                                .appendChild(MatchListDrawing.of(
                                        matches, club.players(), match -> Texts.shortDate(match.day()))));
            });
        }

        private String routeOfMatches(int year) {
            return year == matchesByYear.lastKey() ? MATCHES : MATCHES + "/" + year;
        }

        private Element pageOf(StoredTournament event) {
            Element page = TournamentDrawing.of(event)
                    .appendChildren(club.prizes().of(event).children());
            if (event.isForTeams() && event.tournament().isDrawn()) {
                page.appendChild(new Element("h2").text(tr("team.meetings")))
                        .appendChild(club.meetings().meetings(event, false, any -> Map.of(), Integer.MAX_VALUE))
                        .appendChild(new Element("h2").text(tr("team.teams")))
                        .appendChild(club.meetings().squads(event, false));
            }
            return page;
        }

        private String routeOf(Season season) {
            return season.equals(seasons.get(0)) ? "seasons" : "seasons/" + season.id();
        }

        private void add(String route, String section, Element heading, Element content) {
            files.accept(SiteFrame.fileOf(route), frame.page(section, heading, content));
        }
    }
}
