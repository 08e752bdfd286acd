package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;

/** The tournament that a scenario is about, with its players known by name. */
public final class Hall {
    private final Refusals refusals;
    private final List<String> people = new ArrayList<>();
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

    static Tournament seededByRating(Settings settings, long seed) {
        return Tournament.create(settings.with(new DrawRules(DrawRules.Seeding.RATING, false)), seed);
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

    Tournament enter(Tournament into, List<String> names) {
        return Entries.enter(into, names.stream().map(this::entrant).toList());
    }

    /** A player, or a pair written "A+B". Players are rated in the order that they are first named, best first. */
    Entrant entrant(String names) {
        return Entrant.together(Arrays.stream(names.split("\\+"))
                .map(name -> alone(person(name.strip())))
                .toList());
    }

    Entrant alone(long person) {
        return new Entrant(person, people.get((int) person), "", 2000 - person);
    }

    long person(String name) {
        if (!people.contains(name)) {
            people.add(name);
        }
        return people.indexOf(name);
    }

    /** That player's latest entry, which after a re-buy is the one in play. */
    int id(String name) {
        return tournament.entries().stream()
                .filter(entry -> entry.name().equals(name) || entry.has(people.indexOf(name)))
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
                .map(pairing -> tournament.settings().label(pairing.flight()).in(Language.current()) + " "
                        + pairing.round().number() + ": " + players(pairing) + " " + Language.shown(pairing.state()))
                .collect(joining("\n"));
    }
}
