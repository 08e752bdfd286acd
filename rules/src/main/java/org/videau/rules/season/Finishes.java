package org.videau.rules.season;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Translatable;
import org.videau.rules.season.Finish.End;
import org.videau.rules.season.Finish.Matches;
import org.videau.rules.season.Finish.Place;
import org.videau.rules.team.Meeting;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.FlightPlaces;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Reads from a tournament how each person did. Someone who played no match has no finish. */
public final class Finishes {
    private final Tournament tournament;
    private final Function<Pairing, Optional<Meeting>> meetings;
    private final Set<Long> played = new HashSet<>();

    /** By the first person of an entry, whom its re-buys share. */
    private final Map<Long, List<Place>> places = new LinkedHashMap<>();

    private final Map<Long, List<Pairing>> pairings = new HashMap<>();

    private Finishes(Tournament tournament, Function<Pairing, Optional<Meeting>> meetings) {
        this.tournament = tournament;
        this.meetings = meetings;
        for (Pairing pairing : tournament.pairings()) {
            for (int id : pairing.entries()) {
                Entry entry = tournament.entry(id);
                pairings.computeIfAbsent(entry.person(), none -> new ArrayList<>())
                        .add(pairing);
                if (wasPlayed(pairing)) {
                    played.addAll(entry.members());
                }
            }
        }
    }

    /** {@code meetings} gives the boards of a fixture between teams, whose members each have their own matches. */
    public static List<Finish> of(long id, Tournament tournament, Function<Pairing, Optional<Meeting>> meetings) {
        return new Finishes(tournament, meetings).all(id);
    }

    private List<Finish> all(long id) {
        List<Standing> standings = Standings.oncePerPerson(tournament);
        Map<Flight, Translatable> names = new EnumMap<>(Flight.class);
        Stream.of(Flight.values())
                .forEach(flight -> names.put(flight, tournament.settings().label(flight)));
        Finish.Event event = new Finish.Event(
                id,
                standings.size(),
                tournament.entries().size(),
                tournament.settings().lengths().usual(),
                names);
        placeAsIn(standings, null);
        List<List<Entry>> overall = FlightPlaces.overall(tournament);
        for (Flight flight : Flight.RANKED) {
            List<List<Entry>> order = FlightPlaces.of(tournament, flight);
            if (flight == Flight.MAIN && order.equals(overall)) {
                placeAsIn(standings, flight);
            } else {
                place(order, flight);
            }
        }
        Map<Long, Finish> finishes = new LinkedHashMap<>();
        for (Standing line : standings) {
            List<Place> own = List.copyOf(requireNonNull(places.get(line.entry().person())));
            matchesOf(line.entry())
                    .forEach((person, matches) -> finishes.merge(
                            person,
                            new Finish(event, person, own, counted(matches.stream())),
                            (better, worse) -> new Finish(
                                    event,
                                    person,
                                    better.places(),
                                    counted(Stream.concat(better.matches().stream(), worse.matches().stream())))));
        }
        return List.copyOf(finishes.values());
    }

    private void placeAsIn(List<Standing> standings, @Nullable Flight flight) {
        standings.stream()
                .collect(groupingBy(Standing::rank))
                .forEach((rank, tied) ->
                        tied.forEach(line -> add(line.entry().person(), new Place(flight, rank, tied.size()))));
    }

    private void place(List<List<Entry>> order, Flight flight) {
        Set<Long> placed = new HashSet<>();
        for (List<Entry> entries : order) {
            List<Long> tied = entries.stream()
                    .map(Entry::person)
                    .distinct()
                    .filter(person -> !placed.contains(person))
                    .toList();
            int rank = placed.isEmpty() ? Standings.placeOfTheLastLeft(tied.size()) : placed.size() + 1;
            tied.forEach(person -> add(person, new Place(flight, rank, tied.size())));
            placed.addAll(tied);
        }
    }

    private void add(long person, Place place) {
        places.computeIfAbsent(person, none -> new ArrayList<>()).add(place);
    }

    /** By member. */
    private Map<Long, List<Matches>> matchesOf(Entry entry) {
        List<Pairing> own = pairings.getOrDefault(entry.person(), List.of());
        Map<Long, List<Matches>> byMember = new LinkedHashMap<>();
        if (tournament.settings().isForTeams()) {
            own.stream()
                    .filter(pairing -> pairing.involves(entry.id()))
                    .forEach(pairing -> meetings.apply(pairing)
                            .ifPresent(meeting ->
                                    addBoards(pairing, meeting, pairing.a().holds(entry.id()), byMember)));
        } else {
            List<Matches> matches = own.stream()
                    .distinct()
                    .flatMap(pairing -> pairing.entries().stream()
                            .filter(id -> tournament.entry(id).person() == entry.person())
                            .flatMap(id -> end(pairing, id).stream())
                            .map(end -> new Matches(flightOf(pairing), tournament.length(pairing), end, 1)))
                    .toList();
            entry.members().stream().filter(played::contains).forEach(member -> byMember.put(member, matches));
        }
        return byMember;
    }

    private static void addBoards(
            Pairing fixture, Meeting meeting, boolean firstTeam, Map<Long, List<Matches>> byMember) {
        meeting.boards().pairings().stream()
                .filter(Finishes::wasPlayed)
                .forEach(board -> byMember.computeIfAbsent(
                                meeting.playerAt(board, firstTeam).orElseThrow(), none -> new ArrayList<>())
                        .add(new Matches(
                                flightOf(fixture),
                                meeting.boards().length(board),
                                board.winner().equals(firstTeam ? board.a() : board.b()) ? End.WON : End.LOST,
                                1)));
    }

    /** As in the standings, a play-off and the matches of an annulled entry count for nobody.  */
    private Optional<End> end(Pairing pairing, int entry) {
        boolean annulled = !pairing.flight().isBracket()
                && pairing.entries().stream()
                        .anyMatch(id -> tournament.entry(id).status() == Entry.Status.ANNULLED);
        if (annulled || pairing.flight() == Flight.PLAY_OFF) {
            return Optional.empty();
        }
        if (pairing.state() == Pairing.State.BYE) {
            // Sitting out in a group is no bye, nor is a second final that is not needed.
            return pairing.flight() == Flight.GROUP
                            || (pairing.flight() == Flight.FINAL
                                    && !tournament.settings().merges())
                    ? Optional.empty()
                    : Optional.of(End.BYE);
        }
        if (wasPlayed(pairing)) {
            return Optional.of(pairing.winner().holds(entry) ? End.WON : End.LOST);
        }
        return pairing.result().filter(result -> result.winner() == entry).map(forfeit -> End.WON_BY_FORFEIT);
    }

    private static boolean wasPlayed(Pairing pairing) {
        return pairing.result()
                .filter(result -> result.kind() == Result.Kind.PLAYED)
                .isPresent();
    }

    /** Whatever decides the main's places is part of it. */
    private static Flight flightOf(Pairing pairing) {
        return switch (pairing.flight()) {
            case FINAL, THIRD_PLACE, SECOND_CHANCE -> Flight.MAIN;
            default -> pairing.flight();
        };
    }

    private static List<Matches> counted(Stream<Matches> matches) {
        Map<Matches, Integer> counts = new LinkedHashMap<>();
        matches.forEach(some ->
                counts.merge(new Matches(some.flight(), some.length(), some.end(), 0), some.count(), Integer::sum));
        return counts.entrySet().stream()
                .map(kind -> new Matches(
                        kind.getKey().flight(),
                        kind.getKey().length(),
                        kind.getKey().end(),
                        kind.getValue()))
                .toList();
    }
}
