package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Then;
import io.cucumber.java.fr.Alors;
import java.util.List;
import java.util.function.IntFunction;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Looking at a tournament. Matches are written "A-B, C-D", in any order. */
public final class StandingsSteps {
    private final Hall hall;

    public StandingsSteps(Hall hall) {
        this.hall = hall;
    }

    @Alors("les matchs à jouer sont {string}")
    @Then("the matches to play are {string}")
    public void ready(String matches) {
        hall.expectMatches(
                say("Les matchs à jouer", "The matches to play"),
                matches,
                hall.tournament().ready());
    }

    @Alors("les matchs rouverts sont {string}")
    @Then("the reopened matches are {string}")
    public void reopened(String matches) {
        Tournament before = hall.previous();
        Tournament after = hall.tournament();
        int corrected = before.pairings().stream()
                .filter(old -> !old.equals(after.pairing(old.id())))
                .mapToInt(Pairing::id)
                .findFirst()
                .orElse(0);
        hall.expectMatches(
                say("Les matchs rouverts", "The reopened matches"),
                matches,
                Results.reopened(before, after, corrected));
    }

    @Alors("{int} match(s) à jouer est/sont signalé(s) comme revanche(s)")
    @Then("{int} match(es) to play is/are flagged as a rematch")
    public void rematches(long count) {
        hall.expect(
                say("Revanches", "Rematches"),
                count,
                hall.tournament().ready().stream()
                        .filter(hall.tournament()::isRematch)
                        .count());
    }

    @Alors("{word} attend son adversaire")
    @Then("{word} is waiting for an opponent")
    public void waiting(String name) {
        hall.expect(
                say("L'état du match de " + name, "The state of " + name + "'s match"),
                Pairing.State.WAITING,
                latest(name).state());
    }

    @Alors("l'exempt de la ronde est {word}")
    @Then("the round's bye goes to {word}")
    public void bye(String name) {
        Tournament tournament = hall.tournament();
        hall.expectMatches(
                say("L'exempt", "The bye"),
                name,
                tournament.pairings(new Round(Flight.SWISS, tournament.rounds(Flight.SWISS))).stream()
                        .filter(pairing -> pairing.state() == Pairing.State.BYE)
                        .toList());
    }

    @Alors("{word} a un match à jouer, en {int} point(s)")
    @Then("{word} has a match to play, to {int} point(s)")
    public void plays(String name, int length) {
        hall.expect(
                say("Les longueurs des matchs à jouer de " + name, "The lengths of " + name + "'s open matches"),
                List.of(length),
                hall.tournament().ready().stream()
                        .filter(pairing -> pairing.involves(hall.id(name)))
                        .map(hall.tournament()::length)
                        .toList());
    }

    @Alors("{word} n'a pas de match à jouer")
    @Then("{word} has no match to play")
    public void idle(String name) {
        hall.expectMatches(
                say("Les matchs à jouer de " + name, name + "'s open matches"),
                "",
                hall.tournament().ready().stream()
                        .filter(pairing -> pairing.involves(hall.id(name)))
                        .toList());
    }

    @Alors("chaque quart du tableau réunit des joueurs de poules différentes")
    @Then("each quarter of the bracket holds players of different groups")
    public void spread() {
        IntFunction<Tally> tallies = Tally.of(hall.tournament());
        List<Pairing> first = hall.tournament().pairings(new Round(Flight.MAIN, 1));
        hall.expect(say("Le tableau a des quarts", "The bracket has quarters"), true, first.size() >= 4);
        for (int quarter = 0; quarter < 4; quarter++) {
            List<Integer> groups = first.subList(quarter * first.size() / 4, (quarter + 1) * first.size() / 4).stream()
                    .flatMap(pairing -> pairing.entries().stream())
                    .map(entry -> tallies.apply(entry).group())
                    .toList();
            hall.expect(
                    say("Les poules du quart ", "The groups in quarter ") + (quarter + 1),
                    groups.stream().distinct().toList(),
                    groups);
        }
    }

    @Alors("le tournoi est terminé")
    @Then("the tournament is over")
    public void over() {
        hall.expect(
                say("Le tournoi est terminé", "The tournament is over"), true, Rounds.isFinished(hall.tournament()));
    }

    @Alors("le classement est {string}")
    @Then("the standings are {string}")
    public void standings(String expected) {
        hall.expect(
                say("Le classement", "The standings"),
                Hall.names(expected),
                Standings.of(hall.tournament()).stream()
                        .map(line -> line.rank() + " " + line.entry().name())
                        .toList());
    }

    @Alors("le Buchholz de {word} est {string}")
    @Then("the Buchholz of {word} is {string}")
    public void buchholz(String name, String sum) {
        Standing line = Standings.qualifying(hall.tournament()).stream()
                .flatMap(List::stream)
                .filter(standing -> standing.entry().id() == hall.id(name))
                .findFirst()
                .orElseThrow();
        hall.expect(
                say("La somme", "The sum"),
                sum,
                line.figures().getOrDefault(TieBreak.BUCHHOLZ, List.of()).stream()
                        .map(String::valueOf)
                        .collect(joining(" + ")));
    }

    private Pairing latest(String name) {
        return hall.tournament().pairings().stream()
                .filter(pairing -> pairing.involves(hall.id(name)))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
