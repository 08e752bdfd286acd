package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.event.Participant;
import org.videau.app.event.StoredTournament;
import org.videau.app.phone.Agenda;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.record.RankingService;
import org.videau.app.record.RankingTable;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.SeasonLine;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Where a player stands: in the ranking, in today's seasons, in their leagues, and in the groups or Swiss that they are playing. */
@SpringComponent
record OwnStandings(RankingService ranking, SeasonService seasons, LeaguePlaces finalPlaces, Clock clock) {
    /** By the very state of the tournament, so that a room of phones works them out once. */
    private static final LoadingCache<StoredTournament, List<Standing>> STANDINGS = Caffeine.newBuilder()
            .weakKeys()
            .maximumSize(50)
            .build(event -> Standings.oncePerPerson(event.tournament()));

    Optional<Element> of(Agenda agenda) {
        long me = agenda.player().id();
        List<Element> rows = new ArrayList<>();
        agenda.current().stream()
                .filter(OwnStandings::hasATableUnderWay)
                .forEach(entered -> rows.add(inEvent(entered)));
        finalPlaces
                .of(me)
                .forEach(place ->
                        rows.add(row(place.title(), place.route(), place.outcome(), place.rank(), place.field())));
        RankingTable table = ranking.table();
        table.lineOf(me)
                .ifPresent(line -> rows.add(row(
                        tr("nav.ranking"),
                        "ranking",
                        tr(
                                "me.rating",
                                String.valueOf(Math.round(line.career().rating().value()))),
                        line.rank(),
                        table.lines().size())));
        for (Season season : seasons.all().stream()
                .filter(season -> season.holds(LocalDate.now(clock)))
                .toList()) {
            List<SeasonLine> lines = seasons.table(season);
            lines.stream()
                    .filter(line -> line.person() == me)
                    .forEach(line -> rows.add(row(
                            season.name(),
                            "seasons",
                            tr("me.seasonPoints", Decimals.write(line.points(), Texts.locale()), line.points()),
                            line.rank(),
                            lines.size())));
        }
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Card(tr("me.standings")).rows(rows).element());
    }

    private static boolean hasATableUnderWay(Participant me) {
        Tournament tournament = me.event().tournament();
        return me.event().status() == StoredTournament.Status.RUNNING
                && tournament.rounds(Flight.MAIN) == 0
                && me.entry().isActive()
                && me.event().boardsOf().isEmpty()
                && tournament.pairings().stream()
                        .anyMatch(pairing -> pairing.result().isPresent()
                                && pairing.involves(me.entry().id()));
    }

    private static Element inEvent(Participant me) {
        List<Standing> lines = STANDINGS.get(me.event());
        Standing own = lines.stream()
                .filter(line -> line.entry().person() == me.entry().person())
                .findFirst()
                .orElseThrow();
        return row(
                me.event().name(),
                "tournaments/" + me.event().id(),
                me.event().details().league() || me.event().isForTeams()
                        ? tr("me.points", own.points())
                        : tr("me.record", own.wins(), own.losses()),
                own.rank(),
                lines.stream().filter(line -> line.group() == own.group()).count());
    }

    private static Element row(String title, String route, String details, int rank, long of) {
        return new ListRow(title)
                .link(route)
                .details(details)
                .end(new Element("strong").text(tr("career.placing", rank, of)))
                .element();
    }
}
