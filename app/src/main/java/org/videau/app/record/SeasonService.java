package org.videau.app.record;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.PlacingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.season.Earning;
import org.videau.rules.season.SeasonLine;

/** Seasons, whose tables are worked out from the events' standings. */
@Service
public class SeasonService {

    private final Writes writes;
    private final SeasonRepository seasons;
    private final TournamentService tournaments;
    private final PlayerService players;
    private final PlacingService placings;
    private final Supplier<List<Season>> all;
    private final Supplier<Map<EventId, BigDecimal>> weights;
    private final ReadCache<Season, List<SeasonLine>> tables;

    SeasonService(
            Writes writes,
            SeasonRepository seasons,
            TournamentService tournaments,
            PlayerService players,
            PlacingService placings,
            ReadCaches caches) {
        this.writes = writes;
        this.seasons = seasons;
        this.tournaments = tournaments;
        this.players = players;
        this.placings = placings;
        this.all = caches.single(seasons::latestFirst);
        this.weights = caches.single(seasons::weights);
        this.tables = caches.byKey(20);
    }

    public List<Season> all() {
        return all.get();
    }

    public Season get(SeasonId id) {
        return all().stream()
                .filter(season -> season.id().equals(id))
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("season.unknown"));
    }

    public void save(Actor actor, Season season) {
        writes.run(actor, Right.ORGANISE, () -> {
            seasons.save(season);
            writes.announce(new SeasonsChanged());
        });
    }

    public void replace(Actor actor, Season shown, Season season) {
        writes.run(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(shown, get(shown.id()));
            save(actor, season);
        });
    }

    public void delete(Actor actor, SeasonId id) {
        writes.run(actor, Right.ORGANISE, () -> {
            seasons.delete(id);
            writes.announce(new SeasonsChanged());
        });
    }

    /** Latest first. */
    public List<TournamentSummary> events(Season season) {
        Map<EventId, Boolean> choices = seasons.choices(season.id());
        return tournaments.all().stream()
                .filter(event -> event.status() == StoredTournament.Status.FINISHED
                        && choices.getOrDefault(event.id(), season.counts(event.date(), event.entryKind())))
                .toList();
    }

    /** The seasons that an event counts for, or will once it is over. */
    public Set<Season> countedIn(StoredTournament event) {
        return all().stream()
                .filter(season -> seasons.choices(season.id())
                        .getOrDefault(
                                event.id(),
                                season.counts(
                                        event.details().date(), event.details().entryKind())))
                .collect(toSet());
    }

    /** Only what differs from the default is kept, so an event still joins a season that is made later. */
    public void countIn(Actor actor, EventId event, Set<Season> shown, Set<Season> chosen) {
        writes.run(actor, Right.ORGANISE, () -> {
            StoredTournament current = tournaments.get(event);
            ProblemException.requireUnchanged(shown, countedIn(current));
            seasons.replaceChoices(
                    event,
                    all().stream()
                            .filter(season -> chosen.contains(season)
                                    != season.counts(
                                            current.details().date(),
                                            current.details().entryKind()))
                            .collect(toMap(Season::id, chosen::contains)));
            writes.announce(new SeasonsChanged());
        });
    }

    /** What its points are multiplied by, in every season that it counts for. */
    public BigDecimal weight(EventId event) {
        return weights.get().getOrDefault(event, BigDecimal.ONE);
    }

    /** Saves both or neither. */
    public void countIn(
            Actor actor,
            EventId event,
            Set<Season> shown,
            Set<Season> chosen,
            BigDecimal shownWeight,
            BigDecimal weight) {
        writes.run(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(shownWeight, weight(event));
            countIn(actor, event, shown, chosen);
            seasons.setWeight(event, weight);
        });
    }

    public Spreadsheet sheet(Season season, Locale locale) {
        List<TournamentSummary> events = events(season).stream()
                .sorted(comparing(TournamentSummary::date))
                .toList();
        Spreadsheet totals = Spreadsheet.of(
                locale,
                "nav.seasons",
                List.of("standings.rank", "field.name", "standings.points", "season.events"),
                Stream.empty());
        Stream<List<Object>> header = Stream.of(Stream.concat(
                        totals.rows().get(0).stream(),
                        events.stream().map(event -> event.name() + " (" + event.date() + ")"))
                .toList());
        Stream<List<Object>> lines = table(season).stream()
                .map(line -> Stream.concat(
                                Stream.<Object>of(line.rank(), line.name(), line.points(), line.events()),
                                events.stream()
                                        .map(event -> Optional.ofNullable(line.earned()
                                                        .get(event.id().value()))
                                                .<Object>map(Earning::points)
                                                .orElse("")))
                        .toList());
        return new Spreadsheet(totals.title(), Stream.concat(header, lines).toList());
    }

    public List<SeasonLine> table(Season season) {
        return tables.get(season, this::workOut);
    }

    private List<SeasonLine> workOut(Season season) {
        List<TournamentSummary> events = events(season);
        return season.scoring()
                .table(
                        events.stream()
                                .flatMap(event -> placings.in(event).stream())
                                .toList(),
                        events.stream().collect(toMap(event -> event.id().value(), event -> weight(event.id()))),
                        person -> players.get(person).name());
    }
}
