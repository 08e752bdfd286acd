package org.videau.rules.tournament.bracket;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Wiring;

/** The ways out of a flight that is already wired, a wave for each round, top of the bracket first. */
record Exits(List<List<Fixture>> rounds) {
    static Exits of(Wiring wiring, Flight flight) {
        return new Exits(List.copyOf(wiring.fixtures().stream()
                .filter(fixture -> fixture.flight() == flight)
                .collect(groupingBy(Fixture::round, LinkedHashMap::new, Collectors.toList()))
                .values()));
    }

    int size() {
        return rounds.size();
    }

    Exits beforeTheFinal() {
        return new Exits(rounds.subList(0, Math.max(0, size() - 1)));
    }

    List<Feed> survivors() {
        return wave(rounds.get(size() - 1), Feed.Kind.WINNER);
    }

    List<List<Feed>> losers() {
        return between(0, size(), Feed.Kind.LOSER);
    }

    List<List<Feed>> takenBy(Intake intake, int usualRounds) {
        return intake.equals(Intake.FIRST_MATCH)
                ? rounds.stream()
                        .filter(Exits::takesPlayersIn)
                        .map(round -> wave(round, Feed.Kind.FIRST_MATCH))
                        .toList()
                : between(0, intake.rounds(usualRounds), Feed.Kind.LOSER);
    }

    /** Those whom {@code second} takes, once {@code first} has taken its own. */
    List<List<Feed>> takenAfter(Intake first, Intake second) {
        if (first.equals(Intake.NOBODY)) {
            return takenBy(second, 0);
        }
        return first.equals(Intake.FIRST_MATCH)
                ? between(1, second.rounds(0), Feed.Kind.LATER_MATCH)
                : between(first.rounds(size()), second.rounds(0), Feed.Kind.LOSER);
    }

    private List<List<Feed>> between(int after, int last, Feed.Kind kind) {
        return rounds.stream()
                .limit(last)
                .skip(after)
                .map(round -> wave(round, kind))
                .toList();
    }

    private static boolean takesPlayersIn(List<Fixture> round) {
        return round.stream()
                .anyMatch(fixture ->
                        fixture.a().kind() != Feed.Kind.WINNER || fixture.b().kind() != Feed.Kind.WINNER);
    }

    private static List<Feed> wave(List<Fixture> round, Feed.Kind kind) {
        return round.stream().map(fixture -> new Feed(kind, fixture.id())).toList();
    }
}
