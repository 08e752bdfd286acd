package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Pairings;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.director.Setup;

/** Setting up a tournament and running it. */
public final class TournamentSteps {
    private final Hall hall;
    private final Chance chance;

    public TournamentSteps(Hall hall, Chance chance) {
        this.hall = hall;
        this.chance = chance;
    }

    @Soit("un tournoi {string} entre {string}")
    @Given("a {string} tournament between {string}")
    public void tournament(String format, String players) {
        start(() -> TournamentTable.format(format), players);
    }

    @Soit("un tournoi {string} entre {string}, avec :")
    @Given("a {string} tournament between {string}, with:")
    public void tournamentWith(String format, String players, DataTable options) {
        start(() -> TournamentTable.read(TournamentTable.format(format), new OptionTable(options)), players);
    }

    @Soit("un tournoi {string} de {int} joueurs, avec :")
    @Given("a {string} tournament of {int} players, with:")
    public void tournamentOf(String format, int players, DataTable options) {
        tournamentWith(
                format,
                IntStream.rangeClosed(1, Math.min(players, Tournament.MAX_ENTRIES + 1))
                        .mapToObj(number -> "J" + number)
                        .collect(joining(",")),
                options);
    }

    @Quand("les favoris gagnent jusqu'au bout, sans que le directeur intervienne")
    @When("the favourites win to the end, with no step by the director")
    public void favouritesWinToTheEnd() {
        do {
            favouritesWin();
            hall.change(tournament -> Rounds.advanceAutomatically(
                    tournament.with(tournament.settings().withAutomaticRounds(true))));
        } while (!hall.tournament().ready().isEmpty());
        hall.expect(say("La suite", "What is due"), Rounds.Step.FINISHED, Rounds.next(hall.tournament()));
    }

    /** Swiss rounds as they were paired elsewhere, each written "A-B, C-D" with the winner first, and a lone name for a bye. */
    @Soit("ces rondes déjà jouées :")
    @Given("these rounds already played:")
    public void playedRounds(List<String> rounds) {
        hall.change(tournament -> {
            Wiring wiring = new Wiring(List.of());
            Map<Integer, Outcome> outcomes = new HashMap<>();
            for (int round = 1; round <= rounds.size(); round++) {
                for (String match : Hall.names(rounds.get(round - 1))) {
                    List<Integer> players =
                            Arrays.stream(match.split("-")).map(hall::id).toList();
                    int fixture = wiring.add(
                            new Round(Flight.SWISS, round),
                            0,
                            Feed.entry(players.get(0)),
                            players.size() > 1 ? Feed.entry(players.get(1)) : Feed.NOBODY);
                    outcomes.putAll(players.size() > 1 ? Map.of(fixture, Outcome.win(players.get(0))) : Map.of());
                }
            }
            return Results.recordAll(tournament.withFixtures(wiring.fixtures()), outcomes);
        });
    }

    @Quand("{word} bat {word}")
    @When("{word} beats {word}")
    public void beats(String winner, String loser) {
        record(hall.openMatch(winner, loser), Outcome.win(hall.id(winner)));
    }

    @Quand("{word} bat {word} par forfait")
    @When("{word} beats {word} by forfeit")
    public void walkover(String winner, String loser) {
        record(hall.openMatch(winner, loser), Outcome.walkover(hall.id(winner)));
    }

    @Quand("{word} et {word} sont tous deux absents")
    @When("{word} and {word} are both absent")
    public void doubleForfeit(String one, String other) {
        record(hall.openMatch(one, other), Outcome.doubleForfeit());
    }

    @Quand("on corrige : {word} a battu {word} {int} à {int}")
    @When("the result is corrected: {word} beat {word} {int} to {int}")
    public void correct(String winner, String loser, int won, int lost) {
        Pairing match = hall.playedMatch(winner, loser);
        record(
                match,
                Outcome.win(
                        hall.id(winner),
                        match.a().holds(hall.id(winner)) ? new Points(won, lost) : new Points(lost, won)));
    }

    @Quand("les favoris gagnent tous les matchs possibles")
    @When("the favourites win every match that can be played")
    public void favouritesWin() {
        while (!hall.tournament().ready().isEmpty()) {
            Pairing next = hall.tournament().ready().get(0);
            record(next, Outcome.win(Collections.min(next.entries())));
        }
    }

    @Quand("le directeur lance la suite")
    @When("the director starts the next step")
    public void advance() {
        hall.change(Rounds::advance);
    }

    @Quand("la même demande arrive une seconde fois")
    @When("the same request arrives again")
    public void advanceAgain() {
        Tournament seen = hall.previous();
        hall.change(tournament -> Rounds.advanceFrom(tournament, seen));
    }

    @Quand("le tour {int} du tableau principal passe en {int} points")
    @When("round {int} of the main is changed to {int} points")
    public void length(int round, int points) {
        hall.change(tournament -> Setup.length(tournament, new Round(Flight.MAIN, round), points));
    }

    @Quand("le directeur ajoute une consolante")
    @When("the director adds a consolation")
    public void addConsolation() {
        hall.change(tournament -> Setup.change(
                tournament, tournament.settings().withStages(List.of(Stage.Consolation.of(Intake.USUAL, false)))));
    }

    @Quand("{word} arrive en retard")
    @When("{word} arrives late")
    public void late(String name) {
        hall.change(tournament -> hall.enter(tournament, List.of(name)));
    }

    @Quand("{word} se réinscrit")
    @When("{word} buys back in")
    public void rebuy(String name) {
        hall.change(tournament -> Entries.rebuy(tournament, hall.id(name)));
    }

    @Quand("{word} se retire")
    @When("{word} withdraws")
    public void withdraw(String name) {
        hall.change(tournament -> Entries.withdraw(tournament, hall.id(name)));
    }

    @Quand("{word} se retire et ses matchs sont annulés")
    @When("{word} withdraws and their matches are annulled")
    public void annul(String name) {
        hall.change(tournament -> Entries.annul(tournament, hall.id(name)));
    }

    @Quand("la fiche de {word} est modifiée")
    @When("the details of {word} are edited")
    public void edit(String name) {
        Entry entry = hall.tournament().entry(hall.id(name));
        hall.change(tournament ->
                Entries.enter(tournament, List.of(new Entrant(entry.person(), name, "another club", entry.rating()))));
    }

    @Quand("{word} se fait excuser pour la ronde {int}")
    @When("{word} is excused from round {int}")
    public void excuse(String name, int round) {
        hall.change(tournament -> Entries.excuse(tournament, hall.id(name), round, true));
    }

    @Quand("le suivant de sa poule remplace {word}")
    @When("the next in their group replaces {word}")
    public void promote(String name) {
        hall.change(tournament -> Pairings.promote(tournament, hall.id(name)));
    }

    @Quand("{word} et {word} échangent leurs places")
    @When("{word} and {word} trade places")
    public void swap(String one, String other) {
        hall.change(tournament -> Pairings.swap(tournament, hall.id(one), hall.id(other)));
    }

    private void start(Supplier<Settings> settings, String players) {
        hall.change(ignored ->
                Rounds.draw(hall.enter(Hall.seededByRating(settings.get(), chance.seed()), Hall.names(players))));
    }

    private void record(Pairing match, Outcome outcome) {
        hall.change(tournament -> Results.record(tournament, match.id(), outcome));
    }
}
