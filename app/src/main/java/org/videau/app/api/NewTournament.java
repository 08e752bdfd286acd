package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;
import static org.videau.app.api.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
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
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.terms.TermsReader;
import org.videau.simulator.event.FormatFile;

/** Any other field is a term of a format file, so that such a file is a request as it stands. */
record NewTournament(
        @Nullable String name,
        @Nullable String format,
        @Nullable Integer matchLength,
        @Nullable LocalDate date,
        @Nullable Boolean rated,
        @Nullable Boolean league,
        @Nullable String entryKind,
        @Nullable Integer boards,
        @Nullable Boolean lineUps,
        @JsonAnySetter @Schema(hidden = true) Map<String, JsonNode> terms) {
    Settings settings(SavedFormatService formats) {
        String named = required(format, "format");
        Map<String, String> changes = FormatFile.termsOf(terms.entrySet());
        changes.putIfAbsent("automaticRounds", "true");
        if (matchLength != null) {
            changes.put("matchLength", matchLength.toString());
        }
        Settings settings = TermsReader.amend(
                formats.named(named)
                        .map(FormatFile::settings)
                        .orElseGet(() -> Format.named(named)
                                .settings(requireNonNullElse(matchLength, MatchOptions.DEFAULT_LENGTH))),
                changes);
        return boards == null && !"team".equals(entryKind)
                ? settings
                : settings.with(new Teams(
                                requireNonNullElse(boards, Teams.USUAL_BOARDS), Boolean.TRUE.equals(lineUps)))
                        .with(
                                settings.points().equals(TablePoints.USUAL) && !changes.containsKey("points")
                                        ? TablePoints.FOR_TEAMS
                                        : settings.points());
    }
}
