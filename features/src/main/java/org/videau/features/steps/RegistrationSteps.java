package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Registrations;
import org.videau.rules.tournament.director.Rounds;

/** Before the draw: places, the waiting list, partners and jackpots. A pair is written "A+B". */
public final class RegistrationSteps {
    private final Hall hall;
    private final Chance chance;
    private final List<Tournament> jackpotsDrawn = new ArrayList<>();
    private List<Entrant> waiting = List.of();
    private int places;
    private boolean jackpot;

    public RegistrationSteps(Hall hall, Chance chance) {
        this.hall = hall;
        this.chance = chance;
    }

    @Soit("des inscriptions pour {int} place(s)")
    @Given("registration for {int} place(s)")
    public void open(int count) {
        places = count;
        hall.change(ignored -> empty());
    }

    @Soit("des inscriptions par paires, pour {int} place(s)")
    @Given("registration in pairs, for {int} place(s)")
    public void openForPairs(int count) {
        open(2 * count);
    }

    @Soit("un jackpot de {int} places")
    @Given("a jackpot of {int} places")
    public void openJackpot(int count) {
        jackpot = true;
        open(count);
    }

    @Quand("{string} s'inscrivent")
    @When("{string} register")
    public void register(String names) {
        Hall.names(names).forEach(name -> change(registrations -> registrations.register(hall.entrant(name))));
    }

    @Quand("{word} se désinscrit")
    @When("{word} cancels")
    public void cancel(String name) {
        change(registrations -> registrations.cancel(hall.person(name), hall::alone));
    }

    @Quand("les joueurs seuls sont appariés au sort")
    @When("those who are alone are paired by lot")
    public void pairByLot() {
        hall.change(Entries::pairByLot);
    }

    @Quand("{word} remplace {word} dans sa paire")
    @When("{word} replaces {word} in their pair")
    public void replace(String newcomer, String leaving) {
        Entry pair = hall.tournament().entry(hall.id(leaving));
        hall.change(tournament -> Entries.replaceMembers(
                tournament,
                pair.id(),
                Entrant.together(pair.members().stream()
                        .map(member -> hall.alone(member == hall.person(leaving) ? hall.person(newcomer) : member))
                        .toList())));
    }

    @Quand("le tirage garde {int} place(s)")
    @When("the draw keeps {int} place(s)")
    public void draw(int kept) {
        hall.change(tournament -> Rounds.draw(tournament, kept));
    }

    @Quand("le directeur clôt les recaves")
    @When("the director closes re-entry")
    public void closeReEntry() {
        hall.change(Rounds::closeReEntry);
    }

    @Alors("les inscrits sont {string}")
    @Then("those entered are {string}")
    public void entered(String names) {
        hall.expect(
                say("Les inscrits", "Those entered"),
                Hall.names(names),
                hall.tournament().entries().stream().map(Entry::name).toList());
    }

    @Alors("la liste d'attente est {string}")
    @Then("the waiting list is {string}")
    public void waitingList(String names) {
        hall.expect(
                say("La liste d'attente", "The waiting list"),
                Hall.names(names),
                waiting.stream().map(Entrant::name).toList());
    }

    @Alors("{int} jackpot(s) est/sont tiré(s)")
    @Then("{int} jackpot(s) is/are drawn")
    public void drawn(int count) {
        hall.expect(say("Les jackpots tirés", "The jackpots drawn"), count, jackpotsDrawn.size());
    }

    private void change(UnaryOperator<Registrations> change) {
        hall.change(tournament -> {
            Registrations next = change.apply(new Registrations(tournament, places, waiting, Set.of()));
            if (jackpot && next.isFull()) {
                jackpotsDrawn.add(Rounds.draw(next.tournament()));
                next = next.continuedIn(empty());
            }
            waiting = next.waiting();
            return next.tournament();
        });
    }

    private Tournament empty() {
        return Hall.seededByRating(Format.KNOCKOUT.settings(MatchOptions.DEFAULT_LENGTH), chance.seed());
    }
}
