package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;

/** The tournament that a scenario is about, with its players known by name. */
public final class Hall {
    private final Refusals refusals;
    private Tournament tournament = Tournament.create(Format.KNOCKOUT.settings(MatchOptions.DEFAULT_LENGTH), 0);
    private Tournament previous = tournament;

    public Hall(Refusals refusals) {
        this.refusals = refusals;
    }

    static List<String> names(String list) {
        return Arrays.stream(list.split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    Tournament tournament() {
        refusals.requireNone();
        return tournament;
    }

    /** As it was before the last change. */
    Tournament previous() {
        return previous;
    }

    void change(UnaryOperator<Tournament> change) {
        previous = tournament;
        refusals.attempt(() -> tournament = change.apply(tournament), this::describe);
    }

    /** Players are rated in the order that they are named, best first. */
    Tournament enter(Tournament into, List<String> names) {
        int before = into.entries().size();
        return Entries.enter(
                into,
                IntStream.range(0, names.size())
                        .mapToObj(index -> new Entrant(before + index, names.get(index), "", 2000 - before - index))
                        .toList());
    }

    /** The latest entry under that name, which after a re-buy is the one in play. */
    int id(String name) {
        return tournament.entries().stream()
                .filter(entry -> entry.name().equals(name))
                .mapToInt(Entry::id)
                .max()
                .orElseThrow(() -> new AssertionError(
                        say("Personne ne s'appelle " + name, "Nobody is called " + name) + ".\n" + describe()));
    }

    Pairing openMatch(String one, String other) {
        return between(one, other)
                .filter(Pairing::isPlayable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(say(
                                one + " et " + other + " n'ont pas de match à jouer.\n",
                                one + " and " + other + " have no match to play.\n")
                        + describe()));
    }

    Pairing playedMatch(String one, String other) {
        return between(one, other)
                .filter(pairing -> pairing.result().isPresent())
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        say(one + " et " + other + " n'ont pas joué.\n", one + " and " + other + " have not played.\n")
                                + describe()));
    }

    /** Compares matches with a list such as "A-B, C-D", in any order. */
    void expectMatches(String what, String expected, List<Pairing> actual) {
        expect(
                what,
                names(expected).stream()
                        .map(pair -> Arrays.stream(pair.split("-")).sorted().collect(joining("-")))
                        .sorted()
                        .toList(),
                actual.stream().map(this::players).sorted().toList());
    }

    void expect(String what, Object expected, Object actual) {
        Language.expect(what, expected, actual, this::describe);
    }

    private Stream<Pairing> between(String one, String other) {
        return tournament().pairings().stream()
                .filter(pairing -> pairing.involves(id(one)) && pairing.involves(id(other)));
    }

    private String players(Pairing pairing) {
        return pairing.entries().stream()
                .map(id -> tournament.entry(id).name())
                .sorted()
                .collect(joining("-"));
    }

    private String describe() {
        return tournament.pairings().stream()
                .filter(pairing -> !pairing.entries().isEmpty())
                .map(pairing -> pairing.flight().label().in(Language.current()) + " "
                        + pairing.round().number() + ": " + players(pairing) + " " + Language.shown(pairing.state()))
                .collect(joining("\n"));
    }
}
