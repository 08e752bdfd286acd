package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;
import static org.videau.app.api.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.JsonNode;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.SavedFormatService;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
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
                : settings.with(new Teams(requireNonNullElse(boards, Teams.USUAL_BOARDS), Boolean.TRUE.equals(lineUps)))
                        .with(
                                settings.points().equals(TablePoints.USUAL) && !changes.containsKey("points")
                                        ? TablePoints.FOR_TEAMS
                                        : settings.points());
    }
}
