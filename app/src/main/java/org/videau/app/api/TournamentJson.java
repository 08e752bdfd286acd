package org.videau.app.api;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.EventId;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.rules.league.Divisions;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standings;

/** A tournament as the API shows it. Standings are provisional until the status is {@code finished}. */
record TournamentJson(
        EventId id,
        String name,
        LocalDate date,
        String format,
        String entryKind,
        String status,
        List<EntryJson> entries,
        List<MatchJson> matches,
        List<StandingJson> standings) {

    record EntryJson(int id, long player, String name, String club, double rating, String status, List<Long> members) {}

    record MatchJson(
            FixtureId id,
            String flight,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String flightName,

            int round,
            String state,
            @Nullable Integer a,
            @Nullable Integer b,
            @Nullable Integer winner,
            @Nullable List<Integer> score,
            boolean forfeit,
            int length,
            int version,
            @Nullable Integer table,
            boolean unplayed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<BoardJson> boards) {
        static MatchJson of(StoredTournament event, Pairing pairing, MatchTables tables) {
            StoredTournament.MatchRow row = event.match(pairing.id());
            List<Integer> score = pairing.result()
                    .map(Result::score)
                    .map(points -> List.of(points.a(), points.b()))
                    .orElse(null);
            return new MatchJson(
                    row.id(),
                    word(pairing.flight()),
                    event.tournament().settings().names().get(pairing.flight()),
                    pairing.round().number(),
                    word(pairing.state()),
                    entry(pairing.a()),
                    entry(pairing.b()),
                    entry(pairing.winner()),
                    score,
                    pairing.result()
                            .filter(result -> result.kind() != Result.Kind.PLAYED)
                            .isPresent(),
                    event.tournament().length(pairing),
                    row.version(),
                    tables.tablesOf(event.part()).get(pairing.id()),
                    pairing.result().filter(Result::isUnplayed).isPresent(),
                    event.isForTeams()
                            ? event.boardsAt(pairing)
                                    .map(boards -> BoardJson.allOf(boards, tables))
                                    .orElse(List.of())
                            : null);
        }

        private static @Nullable Integer entry(Slot slot) {
            return slot instanceof Slot.Filled filled ? filled.entry() : null;
        }
    }

    record StandingJson(
            int rank,
            int entry,
            int wins,
            int losses,
            int group,
            int points,
            int byes,
            boolean throughByLot,
            int draws,
            int scored,
            int conceded) {}

    static TournamentJson of(StoredTournament event, MatchTables tables) {
        Tournament tournament = event.tournament();
        IntFunction<Tally> tallies = Tally.of(tournament);
        Set<Integer> byLot =
                event.through().stream().filter(event.throughByLot()::contains).collect(toSet());
        return new TournamentJson(
                event.id(),
                event.name(),
                event.details().date(),
                Format.of(tournament.settings()).id(),
                word(event.details().entryKind()),
                word(event.status()),
                tournament.entries().stream()
                        .map(entry -> new EntryJson(
                                entry.id(),
                                entry.person(),
                                entry.name(),
                                entry.club(),
                                entry.rating(),
                                word(entry.status()),
                                entry.members()))
                        .toList(),
                tournament.pairings().stream()
                        .filter(TournamentJson::isListed)
                        .map(pairing -> MatchJson.of(event, pairing, tables))
                        .toList(),
                (event.isOneTable() ? Divisions.table(tournament) : Standings.of(tournament))
                        .stream()
                                .map(line -> new StandingJson(
                                        line.rank(),
                                        line.entry().id(),
                                        line.wins(),
                                        line.losses(),
                                        line.group(),
                                        line.points(),
                                        tallies.apply(line.entry().id()).byes(),
                                        byLot.contains(line.entry().id()),
                                        tallies.apply(line.entry().id()).draws(),
                                        tallies.apply(line.entry().id()).scored(),
                                        tallies.apply(line.entry().id()).conceded()))
                                .toList());
    }

    /** A place that nobody reaches, and a round off in a group, are not matches. */
    private static boolean isListed(Pairing pairing) {
        return pairing.state() != Pairing.State.EMPTY
                && (pairing.state() != Pairing.State.BYE || pairing.flight() != Flight.GROUP);
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
