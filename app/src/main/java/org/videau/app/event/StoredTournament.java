package org.videau.app.event;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.Message;
import org.videau.rules.league.Divisions;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.team.Competition;
import org.videau.rules.team.LineUps;
import org.videau.rules.team.Meeting;
import org.videau.rules.team.MeetingKey;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/**
 * An event as it is stored. The boards of each of its meetings are read in the same shape, with the event's id and version.
 *
 * @param version goes up with every change
 * @param matches by fixture id
 * @param throughByLot the entries that a lot put in the main, as it was drawn
 * @param names of all the people entered
 * @param boards of each meeting that has had its line-ups
 * @param lineUps by fixture, those that still wait for the other team's
 * @param boardsOf present in the boards of a meeting
 */
public record StoredTournament(
        EventId id,
        EventDetails details,
        int version,
        Tournament tournament,
        Map<Integer, MatchRow> matches,
        Set<Integer> throughByLot,
        Map<Long, String> names,
        Map<MeetingKey, StoredTournament> boards,
        Map<Integer, LineUps> lineUps,
        Optional<MeetingRef> boardsOf) {

    /**
     * What the database adds to a fixture.
     *
     * @param id unique across tournaments
     * @param version goes up when the fixture's players or result change
     */
    public record MatchRow(
            FixtureId id, int version, @Nullable Instant playedAt) {}

    public enum Status {
        REGISTRATION,
        RUNNING,
        FINISHED;

        static Status of(Tournament tournament) {
            return !tournament.isDrawn() ? REGISTRATION : Rounds.isFinished(tournament) ? FINISHED : RUNNING;
        }
    }

    public String name() {
        return details.name();
    }

    public Message label(Flight flight) {
        return tournament.settings().label(flight);
    }

    public Status status() {
        return Status.of(tournament);
    }

    public MatchOptions optionsOf(Pairing pairing) {
        return details.rules()
                .options(tournament.length(pairing), pairing.fixture().headStart());
    }

    public MatchRow match(int fixture) {
        return requireNonNull(matches.get(tournament.pairing(fixture).id()));
    }

    /** The match as it stands now, for a write that must fail if it changes in the meantime. */
    public MatchRef ref(int fixture) {
        return new MatchRef(part(), fixture, match(fixture).version());
    }

    /** A re-buy is one more entry, and no more players. */
    public long players() {
        return names.size();
    }

    /** Of any kind, a forfeit included. */
    public boolean hasAResult() {
        return tournament.pairings().stream()
                .anyMatch(pairing -> pairing.result().isPresent());
    }

    /** A forfeit is not a match played. */
    public Set<Long> peopleWhoPlayed() {
        return tournament.pairings().stream()
                .filter(pairing -> pairing.result()
                        .filter(result -> result.kind() == Result.Kind.PLAYED)
                        .isPresent())
                .flatMap(pairing -> pairing.entries().stream())
                .flatMap(entry -> tournament.entry(entry).members().stream())
                .collect(toSet());
    }

    /** The entries that have a place in the main. */
    public Set<Integer> through() {
        return throughIn(tournament);
    }

    Set<Integer> throughByLotAfter(Tournament next) {
        Set<Integer> newlyThrough = new HashSet<>(throughIn(next));
        newlyThrough.removeAll(through());
        Set<Integer> lucky = new HashSet<>(throughByLot);
        lucky.removeAll(newlyThrough);
        lucky.addAll(Rounds.throughByLot(tournament, next));
        return lucky;
    }

    /** As {@link #through}, with those who have the wins that qualify while the Swiss goes on. */
    Set<Integer> qualified() {
        int wins = tournament.settings().cut().wins();
        if (wins == 0 || tournament.rounds(Flight.MAIN) > 0) {
            return through();
        }
        IntFunction<Tally> tallies = Tally.of(tournament);
        return tournament.activeEntries().stream()
                .map(Entry::id)
                .filter(entry -> tallies.apply(entry).winsAndByes() >= wins)
                .collect(toSet());
    }

    private static Set<Integer> throughIn(Tournament tournament) {
        return tournament.pairings(Flight.MAIN).stream()
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
    }

    public String nameOf(int entry) {
        return tournament.entry(entry).name();
    }

    public String nameOfPerson(long person) {
        return requireNonNull(names.get(person));
    }

    public boolean has(long person) {
        return names.containsKey(person);
    }

    public boolean isForPairs() {
        return details.kind() instanceof EventKind.ForPairs;
    }

    public boolean isForTeams() {
        return details.kind() instanceof EventKind.ForTeams;
    }

    public Part part() {
        return new Part(id, boardsOf.map(MeetingRef::id));
    }

    /** Itself, and the boards of all its meetings, those set aside included. */
    public Stream<StoredTournament> parts() {
        return Stream.concat(
                Stream.of(this),
                boards.values().stream()
                        .sorted(comparing(own -> own.boardsOf().orElseThrow().id())));
    }

    /** Empty until both line-ups are in. */
    public Optional<StoredTournament> boardsAt(Pairing meeting) {
        return Optional.ofNullable(boards.get(MeetingKey.of(meeting)));
    }

    /** Where people have played or will: itself, or for teams the boards of each meeting. */
    public Stream<StoredTournament> played() {
        return boardsOfThose(meeting -> true);
    }

    /** As {@link #played}, without the meetings that are over. */
    public Stream<StoredTournament> inPlay() {
        return boardsOfThose(Pairing::isPlayable);
    }

    private Stream<StoredTournament> boardsOfThose(Predicate<Pairing> wanted) {
        return isForTeams()
                ? tournament.pairings().stream().filter(wanted).flatMap(meeting -> boardsAt(meeting).stream())
                : Stream.of(this);
    }

    /** Whether that is a meeting with some boards played and some left. */
    boolean hasBegun(Pairing meeting) {
        return meeting.isPlayable()
                && boardsAt(meeting)
                        .filter(own -> new Meeting(own.tournament()).hasBegun())
                        .isPresent();
    }

    /** For a change that would pass over their boards. */
    void requireNotBegun(Predicate<Pairing> concerned) {
        tournament.pairings().stream()
                .filter(this::hasBegun)
                .filter(concerned)
                .findFirst()
                .ifPresent(meeting -> {
                    throw ProblemException.invalid(
                            "team.begun",
                            meeting.entries().stream().map(this::nameOf).collect(joining(" – ")));
                });
    }

    LineUps lineUpsOf(Pairing meeting) {
        return new Competition(tournament, Map.of(), lineUps).lineUpsOf(meeting);
    }

    Competition competition() {
        return new Competition(
                tournament,
                boards.entrySet().stream()
                        .collect(toMap(
                                Map.Entry::getKey,
                                own -> new Meeting(own.getValue().tournament()))),
                lineUps);
    }

    /** Boards whose teams no longer meet wait, in case that is undone. */
    public boolean isSetAside() {
        return boardsOf.filter(meeting -> !meeting.stands()).isPresent();
    }

    /** A league's table shows the points for and against. */
    public boolean needsAScoreFor(Pairing pairing) {
        return details.league() && pairing.flight() == Flight.GROUP && boardsOf.isEmpty();
    }

    /** Of its groups or its Swiss. A division's ties are in the order of the lot that says who goes up or down. */
    public List<List<Standing>> tables() {
        return isOneTable() && tournament.isDrawn()
                ? List.of(Divisions.table(tournament))
                : Standings.qualifying(tournament);
    }

    /** A league's division, whose one group needs no name. */
    public boolean isOneTable() {
        return details.league()
                && tournament.settings().stages().size() == 1
                && tournament.settings().firstStage() instanceof Stage.RoundRobin robin
                && robin.groups() == 1;
    }
}
