package org.videau.rules.money;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.FlightPlaces;

/**
 * How high and how low each entry can still finish in one ranking. A bracket puts out as many in each round whoever wins,
 * so one way of playing it out shows every rank that there will be, and the match that leads to each.
 */
final class Outlook {
    /** The rank of one who is not in the ranking. */
    static final int NOWHERE = Integer.MAX_VALUE;

    /** Ranks are indexes in {@link #order}. */
    record Span(int best, int worst) {
        static Span at(int rank) {
            return new Span(rank, rank);
        }

        boolean isFixed() {
            return best == worst;
        }

        boolean covers(int rank) {
            return best <= rank && rank <= worst;
        }

        boolean mayStillArrive() {
            return !isFixed() && worst == NOWHERE;
        }

        /** Whether it is known which of the two is ahead, or that they tie. */
        boolean isSettledWith(Span other) {
            return worst < other.best || other.worst < best || (isFixed() && equals(other));
        }

        Span or(Span other) {
            return new Span(Math.min(best, other.best), Math.max(worst, other.worst));
        }

        /** For people who have both entries, and stand with the better. */
        Span betterOf(Span other) {
            return new Span(Math.min(best, other.best), Math.min(worst, other.worst));
        }
    }

    private final List<List<Entry>> order;
    private final Map<Integer, Span> spans = new HashMap<>();
    private final boolean fieldIsKnown;

    /** Of a flight, or else of the standings. {@code end} is the tournament {@linkplain #playedOut played out}. */
    Outlook(Tournament now, Tournament end, Optional<Flight> ranked) {
        Optional<Flight> apart = ranked.filter(flight -> !FlightPlaces.isOverall(end, flight));
        // After a cut by place the organiser knew the size of the main, so a scale that goes past it means the
        // standings.
        order = (end.settings().cut().isByWins() ? ranked : apart)
                .map(flight -> FlightPlaces.of(end, flight))
                .orElseGet(() -> FlightPlaces.overall(end));
        for (int rank = 0; rank < order.size(); rank++) {
            for (Entry entry : order.get(rank)) {
                spans.put(entry.id(), Span.at(rank));
            }
        }
        List<Pairing> matches = apart.map(end::pairings).orElse(end.pairings());
        int last = matches.isEmpty() ? 0 : matches.get(matches.size() - 1).id();
        fieldIsKnown = apart.isEmpty() && now.mayHaveGuests()
                ? Rounds.isFinished(now)
                : now.pairings().stream().limit(last).noneMatch(pairing -> awaitsAChanceDrop(now, pairing));
        Map<Integer, Span> ahead = ranksAhead(now, end, matches);
        Set<Integer> arrived = matches.stream()
                .flatMap(match -> now.pairing(match.id()).entries().stream())
                .collect(toSet());
        ahead.forEach((fixture, span) -> now.pairing(fixture).entries().stream()
                .filter(entry -> now.entry(entry).isActive())
                .forEach(entry -> spans.put(entry, arrived.contains(entry) ? span : span.or(Span.at(NOWHERE)))));
    }

    /** With nobody else entering or leaving. A finished tournament is given back as it is. */
    static Tournament playedOut(Tournament now) {
        Tournament end = now.keptPlaces() > 0 ? Rounds.closeReEntry(now) : now;
        for (List<Pairing> due = end.ready(); !due.isEmpty(); due = end.ready()) {
            end = Results.recordAll(
                    end,
                    due.stream()
                            .collect(toMap(
                                    Pairing::id,
                                    match -> Outcome.win(match.entries().get(0)))));
        }
        return end;
    }

    /** One way in which it may end: from the first place down, with those who tie together. */
    List<List<Entry>> order() {
        return order;
    }

    Span of(Entry entry) {
        return spans.getOrDefault(entry.id(), Span.at(NOWHERE));
    }

    /** False while results can still change how many are ranked. Until then, spans are only those of one way to end. */
    boolean fieldIsKnown() {
        return fieldIsKnown;
    }

    /** By fixture still to be played, the ranks that it and those after it give. */
    private Map<Integer, Span> ranksAhead(Tournament now, Tournament end, List<Pairing> matches) {
        Map<Integer, Integer> lastMatch = new HashMap<>();
        matches.forEach(match -> match.entries().forEach(entry -> lastMatch.put(entry, match.id())));
        Map<Integer, Span> ahead = new HashMap<>();
        lastMatch.forEach((entry, fixture) -> {
            if (now.entry(entry).isActive() && !now.pairing(fixture).isSettled()) {
                ahead.merge(fixture, of(now.entry(entry)), Span::or);
            }
        });
        for (int id = now.pairings().size(); id > 0; id--) {
            Span span = ahead.get(id);
            if (span != null) {
                for (Feed feed : awaited(now.pairing(id))) {
                    Slot comes = feed.equals(now.pairing(id).fixture().a())
                            ? end.pairing(id).a()
                            : end.pairing(id).b();
                    if (isConditional(feed) || comes != Slot.Vacant.EMPTY) {
                        ahead.merge(feed.source(), span, Span::or);
                    }
                }
            }
        }
        return ahead;
    }

    private static boolean awaitsAChanceDrop(Tournament now, Pairing pairing) {
        return awaited(pairing).stream()
                .anyMatch(feed ->
                        isConditional(feed) && now.pairing(feed.source()).flight() != pairing.flight());
    }

    /** Whether it may bring someone or not, depending on who loses. */
    private static boolean isConditional(Feed feed) {
        return feed.kind() != Feed.Kind.WINNER && feed.kind() != Feed.Kind.LOSER;
    }

    private static List<Feed> awaited(Pairing pairing) {
        return Stream.of(
                        pairing.a() == Slot.Vacant.PENDING ? pairing.fixture().a() : Feed.NOBODY,
                        pairing.b() == Slot.Vacant.PENDING ? pairing.fixture().b() : Feed.NOBODY)
                .filter(FlightPlaces::isFromAMatch)
                .toList();
    }
}
