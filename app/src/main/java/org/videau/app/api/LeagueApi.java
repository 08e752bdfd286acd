package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;
import static org.videau.app.api.JsonFields.required;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import java.net.URI;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.videau.app.event.EventId;
import org.videau.app.event.MatchRules;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.league.League;
import org.videau.app.league.LeagueId;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueSeasonService;
import org.videau.app.league.LeagueService;
import org.videau.app.league.SeasonPlan;
import org.videau.app.people.ClubService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.room.AttendanceService;
import org.videau.rules.league.Divisions;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.standings.Standing;

/** Leagues. A division is a tournament, and takes its roster and its results as one. */
@RestController
@RequestMapping("/api/v1")
class LeagueApi {
    private final LeagueService leagues;
    private final LeagueSeasonService seasons;
    private final TournamentService tournaments;
    private final ClubService club;
    private final AttendanceService attendance;
    private final Idempotency idempotency;

    LeagueApi(
            LeagueService leagues,
            LeagueSeasonService seasons,
            TournamentService tournaments,
            ClubService club,
            AttendanceService attendance,
            Idempotency idempotency) {
        this.leagues = leagues;
        this.seasons = seasons;
        this.tournaments = tournaments;
        this.club = club;
        this.attendance = attendance;
        this.idempotency = idempotency;
    }

    record NewLeague(
            @Nullable String name,
            @Nullable String season,
            @Nullable LocalDate firstDay,
            @Nullable LocalDate lastDay,
            @Nullable List<String> divisions,
            @Nullable Integer moves,
            @Nullable Integer matchLength,
            boolean twice,
            @Nullable TablePoints points,
            int daysToDispute,
            int boards,
            boolean lineUps) {
        SeasonPlan plan(MatchRules rules) {
            return new SeasonPlan(
                    required(name, "name"),
                    required(season, "season"),
                    required(firstDay, "firstDay"),
                    required(lastDay, "lastDay"),
                    JsonFields.list(required(divisions, "divisions"), "divisions"),
                    requireNonNullElse(moves, 1),
                    daysToDispute,
                    SeasonPlan.settings(
                            requireNonNullElse(matchLength, MatchOptions.DEFAULT_LENGTH),
                            twice,
                            requireNonNullElse(points, boards == 0 ? TablePoints.USUAL : TablePoints.FOR_TEAMS),
                            new Teams(boards, lineUps)),
                    rules);
        }
    }

    /** {@code leavers} are players, or for teams their captains. */
    record NextSeason(
            @Nullable String name,
            @Nullable LocalDate firstDay,
            @Nullable LocalDate lastDay,
            @Nullable List<Long> leavers) {}

    record SeasonEnd(boolean forfeit) {}

    record RoundDeadline(
            @Nullable String flight, int round, @Nullable LocalDate due) {}

    record LeagueJson(LeagueId id, String name, List<LeagueSeasonJson> seasons) {}

    record LeagueSeasonJson(
            String name,
            LocalDate firstDay,
            LocalDate lastDay,
            String status,
            List<DivisionJson> divisions,
            @Nullable EventId cup) {}

    /** {@code up} and {@code down} are the entries beyond its lines, as the table stands. */
    record DivisionJson(String name, EventId tournament, List<Integer> up, List<Integer> down) {}

    @GetMapping("/leagues")
    @Operation(summary = "Every league")
    List<LeagueJson> leagues() {
        return leagues.all().stream().map(league -> league(league.id())).toList();
    }

    @GetMapping("/leagues/{id}")
    @Operation(summary = "A league with its seasons, latest first")
    LeagueJson league(@PathVariable LeagueId id) {
        League league = leagues.get(id);
        return new LeagueJson(
                id, league.name(), league.seasons().stream().map(this::json).toList());
    }

    @PostMapping("/leagues")
    @Operation(
            summary = "Create a league with its first season",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @ApiResponse(responseCode = "201", description = "Created")
    ResponseEntity<LeagueJson> createLeague(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @RequestBody NewLeague body) {
        LeagueId id = once(
                actor,
                key,
                body.toString(),
                () -> leagues.create(actor, body.plan(MatchRules.FEDERATION.in(club)))
                        .latest());
        return ResponseEntity.created(URI.create("/api/v1/leagues/" + id)).body(league(id));
    }

    @PostMapping("/leagues/{id}/start")
    @Operation(
            summary = "Draw the divisions of its latest season",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    LeagueJson startSeason(@Parameter(hidden = true) @AuthenticationPrincipal Actor actor, @PathVariable LeagueId id) {
        seasons.start(actor, leagues.get(id).latest().id());
        return league(id);
    }

    @PostMapping("/leagues/{id}/close")
    @Operation(summary = "End its latest season", security = @SecurityRequirement(name = ApiSetup.TOKEN))
    LeagueJson closeSeason(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @PathVariable LeagueId id,
            @RequestBody(required = false) @Nullable SeasonEnd body) {
        seasons.close(actor, leagues.get(id).latest().id(), body != null && body.forfeit());
        return league(id);
    }

    @PostMapping("/leagues/{id}/seasons")
    @Operation(summary = "Propose the next season", security = @SecurityRequirement(name = ApiSetup.TOKEN))
    LeagueJson nextSeason(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @PathVariable LeagueId id,
            @RequestBody NextSeason body) {
        return league(once(
                actor,
                key,
                id + " " + body,
                () -> seasons.next(
                        actor,
                        leagues.get(id).latest().id(),
                        required(body.name(), "name"),
                        required(body.firstDay(), "firstDay"),
                        required(body.lastDay(), "lastDay"),
                        Set.copyOf(JsonFields.list(body.leavers(), "leavers")))));
    }

    @PutMapping("/tournaments/{id}/deadlines")
    @Operation(
            summary = "Set or clear the deadlines of rounds that are drawn",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    List<RoundDeadline> setDeadlines(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @PathVariable EventId id,
            @RequestBody List<RoundDeadline> body) {
        Map<Round, Optional<LocalDate>> rounds = new HashMap<>();
        for (RoundDeadline asked : JsonFields.list(body, "rounds")) {
            Round round = new Round(
                    JsonFields.constant(Flight.class, required(asked.flight(), "flight"), "flight"), asked.round());
            if (tournaments.get(id).tournament().pairings(round).isEmpty()) {
                throw ProblemException.invalid("api.badField", "round");
            }
            rounds.put(round, Optional.ofNullable(asked.due()));
        }
        attendance.setRoundDeadlines(actor, id, attendance.stateOf(id), rounds);
        return body;
    }

    /** A key remembers a tournament, so it is given the season's first. */
    private LeagueId once(Actor actor, @Nullable String key, String request, Supplier<LeagueSeason> write) {
        EventId division = idempotency
                .once(actor, key, request, () -> leagues.eventsOf(write.get()).get(0))
                .id();
        return leagues.seasonOf(division).orElseThrow().league();
    }

    private LeagueSeasonJson json(LeagueSeason season) {
        Divisions divisions = leagues.divisionsOf(season);
        List<StoredTournament> events = leagues.eventsOf(season);
        return new LeagueSeasonJson(
                season.name(),
                season.firstDay(),
                season.lastDay(),
                TournamentJson.word(leagues.statusOf(season)),
                IntStream.range(0, season.divisions().size())
                        .mapToObj(place -> new DivisionJson(
                                season.divisions().get(place).name(),
                                season.divisions().get(place).tournament(),
                                moving(events.get(place), divisions, place, Divisions.Move.UP),
                                moving(events.get(place), divisions, place, Divisions.Move.DOWN)))
                        .toList(),
                season.cup().orElse(null));
    }

    private static List<Integer> moving(
            StoredTournament event, Divisions divisions, int division, Divisions.Move move) {
        List<Standing> table = event.hasAResult() ? Divisions.table(event.tournament()) : List.of();
        List<Divisions.Move> moves = divisions.movesIn(division);
        return IntStream.range(0, table.size())
                .filter(place -> moves.get(place) == move)
                .mapToObj(place -> table.get(place).entry().id())
                .toList();
    }
}
