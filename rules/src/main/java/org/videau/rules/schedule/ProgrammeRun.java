package org.videau.rules.schedule;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** A programme being played out against the clock. */
final class ProgrammeRun {
    static final Evening.Model USUAL = new Evening.Model() {
        @Override
        public double minutes(Tournament tournament, Pairing pairing) {
            return Evening.MINUTES_PER_POINT * tournament.length(pairing);
        }

        /** Neither side always, or the same people would be in every final. */
        @Override
        public int winner(Tournament tournament, Pairing pairing) {
            return SeededRandom.forItem(tournament.seed(), pairing.id()).pick(pairing.entries());
        }
    };

    private final Programme programme;
    private final Evening.Model model;
    private final List<EventRun> events = new ArrayList<>();
    private final PriorityQueue<Playing> playing = new PriorityQueue<>(comparing(Playing::until));
    private Instant now;

    private record Playing(Instant until, Programme.Match match) {}

    private final class EventRun {
        private final int index = events.size();
        private final Programme.Event plan;
        private final BitSet called = new BitSet();
        private List<Programme.Match> ready = List.of();
        private Tournament tournament;
        private Instant end;

        EventRun(Programme.Event plan) {
            this.plan = plan;
            this.tournament = plan.tournament();
            this.end = now;
            moveOn();
        }

        void moveOn() {
            while (tournament.ready().isEmpty() && !Rounds.isFinished(tournament)) {
                tournament = Rounds.advance(tournament);
            }
            ready = tournament.ready().stream()
                    .sorted(comparingInt(pairing -> pairing.round().number()))
                    .map(pairing -> new Programme.Match(index, pairing, TablePlan.people(tournament, pairing)))
                    .toList();
        }

        Stream<Programme.Match> waiting() {
            return ready.stream().filter(match -> !called.get(match.pairing().id()));
        }

        Instant opens(Programme.Match match) {
            return plan.times().opens(match.pairing().round(), now, programme.breaks());
        }

        void start(Programme.Match match, Instant at) {
            int length = tournament.length(match.pairing());
            long seconds =
                    Math.round(60 * Math.min(model.minutes(tournament, match.pairing()), plan.longestMinutes(length)));
            called.set(match.pairing().id());
            // A match that has overrun still has about a game to go.
            playing.add(new Playing(
                    Collections.max(List.of(at.plusSeconds(seconds), now.plusSeconds(seconds / length))), match));
        }

        void finish(Pairing pairing) {
            tournament = Results.record(tournament, pairing.id(), Outcome.win(model.winner(tournament, pairing)));
            end = now;
            moveOn();
        }
    }

    ProgrammeRun(Programme programme, Instant now, Evening.Model model) {
        this.programme = programme;
        this.model = model;
        this.now = now;
        for (Programme.Event plan : programme.events()) {
            EventRun event = new EventRun(plan);
            events.add(event);
            event.ready.forEach(match -> Optional.ofNullable(
                            plan.called().get(match.pairing().id()))
                    .ifPresent(at -> event.start(match, at)));
        }
    }

    List<Instant> toTheEnd() {
        for (Optional<Instant> next = Optional.of(now); next.isPresent(); next = nextMoment()) {
            now = next.get();
            while (!playing.isEmpty() && !playing.element().until().isAfter(now)) {
                Programme.Match over = playing.remove().match();
                events.get(over.event()).finish(over.pairing());
            }
            call();
        }
        return events.stream().map(event -> event.end).toList();
    }

    List<Programme.Match> call() {
        List<Programme.Match> calls = List.copyOf(TablePlan.callByPriority(
                        events.stream()
                                .flatMap(event -> event.waiting()
                                        .filter(match -> event.opens(match).equals(now)))
                                .toList(),
                        Programme.Match::people,
                        match -> events.get(match.event()).plan.times().priority(),
                        IntStream.range(playing.size(), Math.max(1, programme.tables()))
                                .boxed()
                                .toList(),
                        playing.stream()
                                .flatMap(table -> table.match().people().stream())
                                .collect(toSet()),
                        Set.of())
                .keySet());
        calls.forEach(match -> events.get(match.event()).start(match, now));
        return calls;
    }

    /** When a match ends, or the timetable lets another begin. */
    private Optional<Instant> nextMoment() {
        return Stream.concat(
                        Stream.ofNullable(playing.peek()).map(Playing::until),
                        events.stream()
                                .flatMap(event -> event.waiting().map(event::opens))
                                .filter(now::isBefore))
                .min(Comparator.naturalOrder());
    }
}
