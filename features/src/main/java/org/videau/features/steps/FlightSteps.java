package org.videau.features.steps;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Then;
import io.cucumber.java.fr.Alors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standings;
import org.videau.rules.tournament.terms.Outline;

/** Looking at a tournament's flights, each by the name that it has there. */
public final class FlightSteps {
    private final Hall hall;

    public FlightSteps(Hall hall) {
        this.hall = hall;
    }

    /** A row for each flight: its name, its players, and the length of each round. */
    @Alors("le tournoi s'est joué ainsi :")
    @Then("the tournament was played as follows:")
    public void played(List<List<String>> rows) {
        hall.expect(
                say("Les tableaux", "The flights"),
                rows.stream()
                        .map(row -> List.of(name(flight(row.get(0))), row.get(1), Hall.names(row.get(2)))
                                .toString())
                        .toList(),
                Outline.partsOf(hall.tournament()).stream()
                        .map(part -> List.of(name(part.flight()), part.players(), part.lengths())
                                .toString())
                        .toList());
    }

    @Alors("personne n'a joué à la fois dans {string} et dans {string}")
    @Then("nobody played in both {string} and {string}")
    public void apart(String one, String other) {
        hall.expect(
                say("Ceux qui ont joué dans les deux", "Those who played in both"),
                List.of(),
                playersOf(one).stream()
                        .filter(playersOf(other)::contains)
                        .map(entry -> hall.tournament().entry(entry).name())
                        .toList());
    }

    @Alors("{word} gagne {string}")
    @Then("{word} wins {string}")
    public void wins(String player, String name) {
        Tournament tournament = hall.tournament();
        hall.expect(
                say("Le vainqueur", "The winner"),
                List.of(player),
                tournament.pairings(new Round(flight(name), tournament.rounds(flight(name)))).stream()
                        .flatMap(last -> last.winner().occupant().stream().boxed())
                        .map(entry -> tournament.entry(entry).name())
                        .toList());
    }

    @Alors("le premier tour de {string} ne compte aucune revanche")
    @Then("the first round of {string} has no rematch")
    public void noRematch(String name) {
        List<Pairing> all = hall.tournament().pairings();
        hall.expectMatches(
                say("Les revanches", "The rematches"),
                "",
                hall.tournament().pairings(new Round(flight(name), 1)).stream()
                        .filter(match -> match.entries().size() == 2
                                && all.subList(0, match.id() - 1).stream()
                                        .anyMatch(earlier -> earlier.entries().containsAll(match.entries())))
                        .toList());
    }

    @Alors("chacun a joué au moins {int} match(s)")
    @Then("everyone played at least {int} match(es)")
    public void atLeast(int matches) {
        hall.expect(
                say("Ceux qui ont moins joué", "Those who played fewer"),
                List.of(),
                Standings.of(hall.tournament()).stream()
                        .filter(line -> line.wins() + line.losses() < matches)
                        .map(line -> line.entry().name())
                        .toList());
    }

    /** Best first, such as "4 à 3-0, 6 à 3-1". */
    @Alors("les bilans des rondes suisses sont {string}")
    @Then("the records in the Swiss are {string}")
    public void records(String expected) {
        hall.expect(
                say("Les bilans", "The records"),
                Hall.names(expected.replace(" at ", " à ")),
                Standings.qualifying(hall.tournament()).stream()
                        .flatMap(List::stream)
                        .collect(groupingBy(
                                line -> line.wins() + "-" + line.losses(), LinkedHashMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(record -> record.getValue() + " à " + record.getKey())
                        .toList());
    }

    private Set<Integer> playersOf(String name) {
        return hall.tournament().pairings(flight(name)).stream()
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
    }

    private Flight flight(String name) {
        Settings settings = hall.tournament().settings();
        return settings.flights().stream()
                .filter(flight -> TournamentTable.isCalled(settings.label(flight), name))
                .findFirst()
                .orElseThrow(() ->
                        new AssertionError(say("Aucun tableau ne s'appelle ", "No flight is called ") + name + "."));
    }

    private String name(Flight flight) {
        return hall.tournament().settings().label(flight).in(Language.current());
    }
}
