package org.videau.features.steps;

import static java.util.stream.Collectors.toMap;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.videau.rules.league.Deadlines;
import org.videau.rules.league.Divisions;
import org.videau.rules.league.SentResult;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standings;

/** Tables, deadlines, and one season after another. */
public final class LeagueSteps {
    private static final LocalDate FIRST_DAY = LocalDate.EPOCH;

    private final Hall hall;
    private final Refusals refusals;
    private final Set<Long> leavers = new HashSet<>();
    private final List<Entrant> newcomers = new ArrayList<>();
    private Divisions season = new Divisions(List.of(), 0);
    private SentResult sent = new SentResult(Optional.empty(), false);

    public LeagueSteps(Hall hall, Refusals refusals) {
        this.hall = hall;
        this.refusals = refusals;
    }

    @Quand("{word} bat {word} {int} à {int}")
    @When("{word} beats {word} {int} to {int}")
    public void beats(String winner, String loser, int won, int lost) {
        Pairing match = hall.openMatch(winner, loser);
        Points score = match.a().holds(hall.id(winner)) ? new Points(won, lost) : new Points(lost, won);
        hall.change(tournament -> Results.record(tournament, match.id(), Outcome.win(hall.id(winner), score)));
    }

    @Alors("les points sont {string}")
    @Then("the points are {string}")
    public void points(String expected) {
        hall.expect(
                say("Les points", "The points"),
                Hall.names(expected),
                Standings.of(hall.tournament()).stream()
                        .map(line -> line.entry().name() + " " + line.points())
                        .toList());
    }

    @Alors("{word} a {int} match(s) joué(s), {int} gagné(s), {int} pour et {int} contre")
    @Then("{word} has played {int}, won {int}, with {int} for and {int} against")
    public void line(String name, int played, int won, int scored, int conceded) {
        Tally tally = Tally.of(hall.tournament()).apply(hall.id(name));
        hall.expect(
                say("La ligne de ", "The line of ") + name,
                List.of(played, won, scored, conceded),
                List.of(tally.results().size(), tally.wins(), tally.scored(), tally.conceded()));
    }

    @Quand("la saison est close sans compter les matchs non joués")
    @When("the season is closed, and unplayed matches count for nobody")
    public void close() {
        hall.change(division -> Deadlines.close(division, false));
    }

    @Quand("la saison est close en déclarant forfait les matchs non joués")
    @When("the season is closed, and unplayed matches are forfeited")
    public void closeWithForfeits() {
        hall.change(division -> Deadlines.close(division, true));
    }

    @Quand("la date limite du tour {int} est dépassée")
    @When("the deadline of round {int} has passed")
    public void deadlinePassed(int round) {
        hall.change(cup -> Deadlines.enforce(
                cup,
                cup.pairings(new Round(Flight.MAIN, round)).stream().collect(toMap(Pairing::id, any -> FIRST_DAY)),
                FIRST_DAY.plusDays(1)));
    }

    @Alors("au jour {int} d'une saison de {int} jours, les retardataires sont {string}")
    @Then("on day {int} of a season of {int} days, those behind are {string}")
    public void behind(int day, int days, String expected) {
        hall.expect(
                say("Les retardataires", "Those behind"),
                Hall.names(expected),
                Deadlines.behind(hall.tournament(), FIRST_DAY, FIRST_DAY.plusDays(days - 1L), FIRST_DAY.plusDays(day))
                        .stream()
                        .map(behind -> behind.entry().name())
                        .toList());
    }

    @Soit("une saison avec {int} montée(s), finie dans cet ordre :")
    @Given("a season with {int} promotion(s), which ended in this order:")
    public void season(int moves, List<String> divisions) {
        refusals.attempt(
                () -> season =
                        new Divisions(divisions.stream().map(this::wonInOrder).toList(), moves),
                () -> "");
    }

    @Quand("{word} quitte la ligue")
    @When("{word} leaves the league")
    public void leaves(String name) {
        leavers.add(hall.person(name));
    }

    @Quand("{word} rejoint la ligue")
    @When("{word} joins the league")
    public void joins(String name) {
        newcomers.add(hall.entrant(name));
    }

    @Alors("la saison suivante propose :")
    @Then("the next season proposes:")
    public void next(List<String> expected) {
        refusals.requireNone();
        Language.expect(
                say("Les divisions", "The divisions"),
                expected.stream()
                        .map(field -> Hall.names(field).stream().sorted().toList())
                        .toList(),
                season.next(leavers, newcomers).stream()
                        .map(field -> field.stream().map(Entrant::name).sorted().toList())
                        .toList(),
                () -> "");
    }

    @Soit("un résultat envoyé il y a {int} jour(s), contesté")
    @Given("a result sent {int} day(s) ago, disputed")
    public void disputed(int days) {
        sent = new SentResult(Optional.of(Instant.EPOCH.minus(Duration.ofDays(days))), true);
    }

    @Soit("un résultat envoyé il y a {int} jour(s), non contesté")
    @Given("a result sent {int} day(s) ago, not disputed")
    public void undisputed(int days) {
        sent = new SentResult(Optional.of(Instant.EPOCH.minus(Duration.ofDays(days))), false);
    }

    @Soit("un résultat envoyé, que l'adversaire n'a pas vu")
    @Given("a result sent that the opponent has not seen")
    public void unseen() {
        sent = new SentResult(Optional.empty(), false);
    }

    @Alors("avec un délai de {int} jour(s), il compte")
    @Then("with {int} day(s) to dispute it, it counts")
    public void counts(int days) {
        Language.expect(say("Il compte", "It counts"), true, sent.counts(days, Instant.EPOCH), () -> "");
    }

    @Alors("avec un délai de {int} jour(s), il attend encore")
    @Then("with {int} day(s) to dispute it, it still waits")
    public void waits(int days) {
        Language.expect(say("Il compte", "It counts"), false, sent.counts(days, Instant.EPOCH), () -> "");
    }

    private Tournament wonInOrder(String names) {
        Tournament division =
                Rounds.draw(hall.enter(Tournament.create(Format.ROUND_ROBIN.settings(1), 0), Hall.names(names)));
        return Results.recordAll(
                division,
                division.pairings().stream()
                        .filter(Pairing::isPlayable)
                        .collect(toMap(Pairing::id, match -> Outcome.win(Collections.min(match.entries())))));
    }
}
