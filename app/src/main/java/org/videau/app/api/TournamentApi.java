package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;
import static org.videau.app.api.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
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
import org.videau.app.event.EntryKind;
import org.videau.app.event.EntryService;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.MatchRules;
import org.videau.app.event.MatchTables;
import org.videau.app.event.Pace;
import org.videau.app.event.ResultService;
import org.videau.app.event.SavedFormatService;
import org.videau.app.event.SquadService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.ClubService;
import org.videau.app.people.Roster;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.sheet.SheetKind;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.programme.DrawService;
import org.videau.app.programme.RegistrationService;
import org.videau.rules.tournament.director.Outcome;
import org.videau.simulator.event.FormatFile;

@RestController
@RequestMapping("/api/v1")
class TournamentApi {
    private final TournamentService tournaments;
    private final SavedFormatService formats;
    private final ClubService club;
    private final EntryService entries;
    private final ResultService results;
    private final Idempotency idempotency;
    private final Clock clock;
    private final MatchTables tables;
    private final DrawService draws;
    private final RegistrationService registration;
    private final SquadService squads;
    private final SheetRequests sheets;

    /** {@code score} is in the order of the match's {@code a} and {@code b}. */
    record NewResult(
            @Nullable Integer winner,
            @Nullable Integer version,
            @Nullable List<Integer> score,
            boolean forfeit) {}

    record RosterJson(
            @JsonUnwrapped TournamentJson tournament,
            @JsonUnwrapped SheetRequests.AccountJson account) {}

    @Schema(name = "TournamentSummary")
    record SummaryJson(EventId id, String name, LocalDate date, String status, int entries) {}

    TournamentApi(
            TournamentService tournaments,
            SavedFormatService formats,
            ClubService club,
            EntryService entries,
            ResultService results,
            Idempotency idempotency,
            Clock clock,
            MatchTables tables,
            DrawService draws,
            RegistrationService registration,
            SquadService squads,
            SheetRequests sheets) {
        this.sheets = sheets;
        this.squads = squads;
        this.tables = tables;
        this.draws = draws;
        this.registration = registration;
        this.tournaments = tournaments;
        this.formats = formats;
        this.club = club;
        this.entries = entries;
        this.results = results;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    @GetMapping("/tournaments")
    @Operation(summary = "Every tournament, latest first")
    List<SummaryJson> tournaments() {
        return tournaments.all().stream()
                .map(event -> new SummaryJson(
                        event.id(), event.name(), event.date(), TournamentJson.word(event.status()), event.entries()))
                .toList();
    }

    @GetMapping("/tournaments/{id}")
    @Operation(summary = "A tournament with its entries, matches and standings")
    TournamentJson tournament(@PathVariable EventId id) {

        return json(tournaments.get(id));
    }

    @GetMapping("/formats")
    @Operation(summary = "The formats that the club has saved, each as its file")
    List<Map<String, Object>> formats() {
        return formats.all().stream().map(FormatFile::terms).toList();
    }

    @PostMapping("/tournaments")
    @Operation(
            summary = "Create a tournament, whose rounds then follow each other by themselves",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @ApiResponse(responseCode = "201", description = "Created")
    ResponseEntity<TournamentJson> create(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @RequestBody NewTournament body) {
        StoredTournament event = idempotency.once(
                actor,
                key,
                body.toString(),
                () -> tournaments.create(
                        actor,
                        new EventDetails(
                                required(body.name(), "name"),
                                body.date() == null ? LocalDate.now(clock) : TextLimits.date(body.date()),
                                MatchRules.FRENCH_TEXT.in(club),
                                EventKind.of(
                                        JsonFields.constant(
                                                EntryKind.class,
                                                requireNonNullElse(body.entryKind(), "single"),
                                                "entryKind"),
                                        !Boolean.FALSE.equals(body.rated())),
                                Pace.of(Boolean.TRUE.equals(body.league()))),
                        body.settings(formats)));
        return ResponseEntity.created(URI.create("/api/v1/tournaments/" + event.id()))
                .body(json(event));
    }

    @PostMapping("/tournaments/{id}/roster")
    @Operation(
            summary = "Enter the players of a CSV, text or XLSX file: all of them, or none",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @FileBody
    RosterJson roster(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @PathVariable EventId id,
            HttpServletRequest request)
            throws IOException {
        StoredTournament event = tournaments.get(id);
        SheetKind kind =
                event.isForTeams() ? SheetKind.TEAMS : event.isForPairs() ? SheetKind.PAIRS : SheetKind.ENTRIES;
        byte[] file = SheetRequests.body(request, kind);
        String fingerprint = "roster " + id + Secrets.hash(file) + Objects.toString(request.getQueryString(), "");
        return sheets.importing(
                actor,
                file,
                kind,
                request,
                sheet -> new RosterJson(
                        json(idempotency.once(actor, key, fingerprint, () -> switch (kind) {
                            case TEAMS ->
                                squads.enterAll(
                                        actor,
                                        id,
                                        Roster.teams(
                                                sheets.service().teamRows(sheet).all()));
                            case PAIRS ->
                                entries.enterPairs(
                                        actor, id, sheets.service().pairs(sheet).all());
                            default ->
                                entries.enterAll(
                                        actor,
                                        id,
                                        sheets.service().entrants(sheet).all());
                        })),
                        SheetRequests.account(sheet, request)));
    }

    @PostMapping("/tournaments/{id}/start")
    @Operation(
            summary = "Make the draw, unless it is made already",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    TournamentJson start(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @PathVariable EventId id) {
        return json(idempotency.once(
                actor,
                key,
                "start " + id,
                () -> draws.draw(actor, id, Set.of(), registration.termsOf(id).keptPlaces())));
    }

    @PostMapping("/tournaments/{id}/close-re-entry")
    @Operation(
            summary = "Give up the places that the draw kept",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    TournamentJson closeReEntry(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor, @PathVariable EventId id) {
        return json(tournaments.closeReEntry(actor, id));
    }

    @PutMapping("/matches/{id}/result")
    @Operation(summary = "Record or correct a result", security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @ApiResponse(responseCode = "200", description = "Recorded, or the same as the result that stands")
    @ApiResponse(
            responseCode = "409",
            description = "The version is stale",
            content = @Content(schema = @Schema(implementation = ProblemDetail.class)))
    TournamentJson.MatchJson result(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @PathVariable FixtureId id,
            @RequestBody NewResult body) {
        MatchRef seen = results.locate(id).at(required(body.version(), "version"));
        StoredTournament after = results.record(
                actor,
                seen,
                new Outcome(required(body.winner(), "winner"), body.forfeit(), JsonFields.score(body.score())));
        return TournamentJson.MatchJson.of(after, after.tournament().pairing(seen.fixture()), tables);
    }

    private TournamentJson json(StoredTournament event) {
        return TournamentJson.of(event, tables);
    }
}
