package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.videau.app.event.EventId;
import org.videau.app.people.ClubProfile;
import org.videau.app.people.ClubService;
import org.videau.app.people.Contact;
import org.videau.app.people.MemberChange;
import org.videau.app.people.MemberPlan;
import org.videau.app.people.MemberService;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.people.RatingRules;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.sheet.DayOrder;
import org.videau.app.platform.sheet.SheetKind;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.RequestLanguage;
import org.videau.app.record.DatedMatch;
import org.videau.app.record.ImportPlan;
import org.videau.app.record.ImportService;
import org.videau.app.record.MatchListService;
import org.videau.app.site.SiteService;
import org.videau.rules.game.Opening;
import org.videau.rules.tournament.Points;

/** A club's settings, members and past results coming in, and its matches and site going out. */
@RestController
@RequestMapping("/api/v1")
class ImportExportApi {
    private static final int LARGEST_PAGE = 5000;

    private final ClubService club;
    private final MemberService members;
    private final ImportService imports;
    private final MatchListService matches;
    private final PlayerService players;
    private final PrivacyService privacy;
    private final SiteService site;
    private final SheetRequests sheets;

    /** In a request, what is left out stays. */
    @Schema(name = "Club")
    record ClubJson(
            @Nullable String name,
            @Nullable String about,
            @Nullable Double startingRating,
            @Nullable Boolean newcomerBoost,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String currency,

            @Nullable String timeZone,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String opening) {}

    record MembersJson(
            long added,
            long changed,
            long unchanged,
            long anonymised,
            @JsonUnwrapped SheetRequests.AccountJson account) {}

    record ImportJson(
            @JsonUnwrapped ImportPlan.Summary summary,
            List<BadRowJson> badRows,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> ignored,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<SheetRequests.RowJson> ignoredRows,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean remembered) {}

    record BadRowJson(
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String tab, int line, String reason) {}

    record ResultsJson(List<ResultJson> results, int page, int pages, int total) {}

    record ResultJson(
            LocalDate date,
            PersonJson winner,
            PersonJson loser,
            int length,
            @Nullable List<Integer> score,
            String event,
            @Nullable EventId tournament,
            boolean rated) {}

    record PersonJson(
            long id,
            String name,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String licence) {}

    ImportExportApi(
            ClubService club,
            MemberService members,
            ImportService imports,
            MatchListService matches,
            PlayerService players,
            PrivacyService privacy,
            SiteService site,
            SheetRequests sheets) {
        this.sheets = sheets;
        this.club = club;
        this.members = members;
        this.imports = imports;
        this.matches = matches;
        this.players = players;
        this.privacy = privacy;
        this.site = site;
    }

    @GetMapping("/club")
    @Operation(summary = "The club's name, and how it rates its players")
    ClubJson club() {
        return new ClubJson(
                club.profile().name(),
                club.profile().about(),
                club.ratingRules().start(),
                club.ratingRules().newcomerBoost(),
                club.currency().map(Currency::getCurrencyCode).orElse(null),
                club.zone().getId(),
                club.opening().map(TournamentJson::word).orElse(null));
    }

    @PutMapping("/club")
    @Operation(summary = "Change some of them", security = @SecurityRequirement(name = ApiSetup.TOKEN))
    ClubJson changeClub(@Parameter(hidden = true) @AuthenticationPrincipal Actor actor, @RequestBody ClubJson body) {
        club.update(
                actor,
                old -> new ClubProfile(
                        requireNonNullElse(body.name(), old.name()), requireNonNullElse(body.about(), old.about())),
                old -> new RatingRules(
                        requireNonNullElse(body.startingRating(), old.start()),
                        requireNonNullElse(body.newcomerBoost(), old.newcomerBoost())),
                Optional.ofNullable(body.currency()),
                Optional.ofNullable(body.timeZone()),
                Optional.ofNullable(body.opening()).map(word -> JsonFields.constant(Opening.class, word, "opening")));
        return club();
    }

    @PostMapping("/players/import")
    @Operation(
            summary = "Add and update the members of a sheet: all of them, or none",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @FileBody
    MembersJson importMembers(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor, HttpServletRequest request)
            throws IOException {
        return sheets.importing(
                actor, SheetRequests.body(request, SheetKind.MEMBERS), SheetKind.MEMBERS, request, sheet -> {
                    MemberPlan done = members.importAll(actor, sheet);
                    return new MembersJson(
                            done.count(MemberChange.Kind.NEW),
                            done.count(MemberChange.Kind.CHANGED),
                            done.count(MemberChange.Kind.SAME),
                            done.count(MemberChange.Kind.ERASED),
                            SheetRequests.account(sheet, request));
                });
    }

    @PostMapping("/results/import")
    @Operation(
            summary = "Add the past results of a sheet that the club does not have yet",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @FileBody
    @Parameter(in = ParameterIn.QUERY, name = "dayOrder", schema = @Schema(implementation = DayOrder.class))
    @Parameter(in = ParameterIn.QUERY, name = "date", schema = @Schema(type = "string", format = "date"))
    @Parameter(
            in = ParameterIn.QUERY,
            name = "length",
            description = "A number, or score",
            schema = @Schema(type = "string"))
    ImportJson importResults(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestParam(defaultValue = "false") boolean skipBadRows,
            HttpServletRequest request)
            throws IOException {
        Locale language = RequestLanguage.of(request);
        return sheets.importing(
                actor, SheetRequests.body(request, SheetKind.RESULTS), SheetKind.RESULTS, request, sheet -> {
                    ImportPlan done = imports.importAll(actor, sheet, skipBadRows);
                    return new ImportJson(
                            done.summary(),
                            done.badRows().stream()
                                    .limit(LARGEST_PAGE)
                                    .map(bad -> new BadRowJson(
                                            bad.row().tab(),
                                            bad.row().line(),
                                            bad.reason().in(language)))
                                    .toList(),
                            SheetRequests.ignored(sheet, request),
                            SheetRequests.RowJson.of(
                                    Stream.concat(sheet.leftOut().stream(), done.deletedHere().stream())
                                            .limit(LARGEST_PAGE)
                                            .toList()),
                            sheet.answers().anyRecalled());
                });
    }

    @GetMapping("/results")
    @Operation(summary = "The matches of a period in the order played, with licences for an organiser's token")
    ResultsJson results(
            @Parameter(hidden = true) @AuthenticationPrincipal @Nullable Actor actor,
            @RequestParam(required = false) @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate from,
            @RequestParam(required = false) @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable LocalDate to,
            @RequestParam(defaultValue = "1") int page,
            @RequestParam(defaultValue = "1000") int size) {
        if (page < 1 || size < 1 || size > LARGEST_PAGE) {
            throw ProblemException.invalid("api.badPage", LARGEST_PAGE);
        }
        Map<Long, Contact> contacts = actor != null && actor.may(Right.ORGANISE) ? privacy.contacts(actor) : Map.of();
        LongFunction<PersonJson> person = id -> new PersonJson(
                id,
                players.get(id).name(),
                contacts.getOrDefault(id, Contact.NONE).licence());
        List<DatedMatch> found = matches.between(from, to);
        return new ResultsJson(
                found.stream()
                        .skip((page - 1L) * size)
                        .limit(size)
                        .map(match -> {
                            Points score = match.score();
                            return new ResultJson(
                                    match.day(),
                                    person.apply(match.winner()),
                                    person.apply(match.loser()),
                                    match.length(),
                                    score == null ? null : List.of(score.a(), score.b()),
                                    match.source().name(),
                                    match.source().tournament().orElse(null),
                                    match.source().rated());
                        })
                        .toList(),
                page,
                (found.size() + size - 1) / size,
                found.size());
    }

    @GetMapping("/site.zip")
    @Operation(
            summary = "The public pages as static files, in the request's language",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    @ApiResponse(
            responseCode = "200",
            content = @Content(mediaType = "application/zip", schema = @Schema(type = "string", format = "binary")))
    void site(
            @Parameter(hidden = true) @AuthenticationPrincipal @Nullable Actor actor,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        response.setContentType("application/zip");
        site.write(requireNonNullElse(actor, Actor.VISITOR), RequestLanguage.of(request), response.getOutputStream());
    }
}
