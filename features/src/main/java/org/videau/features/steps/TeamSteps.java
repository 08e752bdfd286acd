package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.team.BoardRecord;
import org.videau.rules.team.LineUp;
import org.videau.rules.team.LineUps;
import org.videau.rules.team.Meeting;
import org.videau.rules.team.Squads;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** Meetings of teams, one at a time. Team A has the players A1, A2 and so on, one more than there are boards. */
public final class TeamSteps {
    private final Hall hall;
    private final Chance chance;
    private final Map<Integer, Meeting> meetings = new HashMap<>();
    private int fixture;
    private LineUps lineUps = LineUps.NONE;

    public TeamSteps(Hall hall, Chance chance) {
        this.hall = hall;
        this.chance = chance;
    }

    @Soit("un tournoi {string} entre les équipes {string}, sur {int} tablier(s)")
    @Given("a {string} tournament between the teams {string}, on {int} board(s)")
    public void tournament(String format, String teams, int boards) {
        meetings.clear();
        hall.change(ignored -> {
            Tournament event = Hall.seededByRating(
                    TournamentTable.format(format).with(new Teams(boards, true)).with(TablePoints.FOR_TEAMS),
                    chance.seed());
            for (String team : Hall.names(teams)) {
                event = Squads.enter(
                        event,
                        Squads.named(
                                team,
                                IntStream.rangeClosed(1, boards + 1)
                                        .mapToObj(number -> hall.entrant(team + number))
                                        .toList()));
            }
            return Rounds.draw(event);
        });
    }

    @Quand("{word} et {word} se rencontrent avec leurs compositions habituelles")
    @When("{word} and {word} meet with their usual line-ups")
    public void meet(String one, String other) {
        turnTo(one, other);
        open();
    }

    @Quand("{word} aligne {string} contre {word}")
    @When("{word} lines up {string} against {word}")
    public void lineUp(String team, String players, String other) {
        turnTo(team, other);
        LineUp lineUp = new LineUp(Hall.names(players).stream()
                .map(name ->
                        Optional.of(name).filter(named -> !named.equals("-")).map(hall::person))
                .toList());
        hall.change(event -> {
            lineUps = lineUps.with(
                    event.entry(hall.id(team)), lineUp, event.settings().teams().boards());
            return event;
        });
        if (lineUps.areBothIn()) {
            open();
        }
    }

    @Alors("{word} voit la composition adverse")
    @Then("{word} sees the other line-up")
    public void sees(String team) {
        expectToSee(team, true);
    }

    @Alors("{word} ne voit pas la composition adverse")
    @Then("{word} does not see the other line-up")
    public void doesNotSee(String team) {
        expectToSee(team, false);
    }

    @Alors("les tabliers à jouer sont {string}")
    @Then("the boards to play are {string}")
    public void boards(String expected) {
        Tournament boards = meeting().boards();
        hall.expect(
                say("Les tabliers à jouer", "The boards to play"),
                Hall.names(expected),
                boards.ready().stream()
                        .map(board -> board.entries().stream()
                                .map(entry -> boards.entry(entry).name())
                                .sorted()
                                .collect(joining("-")))
                        .toList());
    }

    @Quand("{word} gagne son tablier")
    @When("{word} wins their board")
    public void wins(String player) {
        record(player, Pairing::isPlayable);
    }

    @Quand("on corrige : {word} a gagné son tablier")
    @When("the board is corrected: {word} won it")
    public void corrected(String player) {
        record(player, board -> board.result().isPresent());
    }

    @Quand("{word} gagne {int} tablier(s) contre {word}, qui gagne les autres")
    @When("{word} wins {int} board(s) against {word}, who wins the rest")
    public void playsOut(String team, int won, String other) {
        meet(team, other);
        IntStream.rangeClosed(1, hall.tournament().settings().teams().boards())
                .forEach(board -> wins((board <= won ? team : other) + board));
    }

    @Alors("la rencontre n'est pas finie")
    @Then("the meeting is not over")
    public void notOver() {
        hall.expect(
                say("La rencontre est à jouer", "The meeting is to be played"),
                true,
                hall.tournament().pairing(fixture).isPlayable());
    }

    @Alors("la rencontre donne {int} à {word} et {int} à {word}")
    @Then("the meeting gives {int} to {word} and {int} to {word}")
    public void score(int first, String one, int second, String other) {
        Pairing played = hall.playedMatch(one, other);
        hall.expect(
                say("Le score", "The score"),
                Optional.of(played.a().holds(hall.id(one)) ? new Points(first, second) : new Points(second, first)),
                played.result().map(Result::score));
    }

    @Alors("{word} a gagné {int} tablier(s) et en a perdu {int}")
    @Then("{word} has won {int} board(s) and lost {int}")
    public void hasRecord(String player, int wins, int losses) {
        BoardRecord record = meetings.values().stream()
                .flatMap(played -> Stream.of(played.records(true), played.records(false)))
                .map(side -> side.getOrDefault(hall.person(player), BoardRecord.NONE))
                .reduce(BoardRecord.NONE, BoardRecord::plus);
        hall.expect(
                say("Les tabliers gagnés et perdus", "The boards won and lost"),
                List.of(wins, losses),
                List.of(record.wins(), record.losses()));
    }

    private void turnTo(String one, String other) {
        int next = hall.openMatch(one, other).id();
        lineUps = next == fixture ? lineUps : LineUps.NONE;
        fixture = next;
    }

    private void open() {
        settle(Meeting.open(hall.tournament(), hall.tournament().pairing(fixture), lineUps, hall::alone));
    }

    private void expectToSee(String team, boolean expected) {
        int own = hall.id(team);
        hall.expect(
                say("La composition adverse est visible", "The other line-up can be seen"),
                expected,
                hall.tournament().pairing(fixture).entries().stream()
                        .anyMatch(other ->
                                other != own && lineUps.seenBy(own, other).isPresent()));
    }

    private void record(String player, Predicate<Pairing> wanted) {
        Tournament boards = meeting().boards();
        Map.Entry<Integer, Integer> won = boards.pairings().stream()
                .filter(wanted)
                .flatMap(board -> board.entries().stream()
                        .filter(entry -> boards.entry(entry).name().equals(player))
                        .map(entry -> Map.entry(board.id(), entry)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(player + say(" n'a pas un tel tablier.", " has no such board.")));
        settle(new Meeting(Results.record(boards, won.getKey(), Outcome.win(won.getValue()))).withDeciderIfTied());
    }

    private void settle(Meeting meeting) {
        meetings.put(fixture, meeting);
        hall.change(event -> meeting.settle(event, fixture));
    }

    private Meeting meeting() {
        return Optional.ofNullable(meetings.get(fixture))
                .orElseThrow(() -> new AssertionError(say("Aucune rencontre n'a commencé.", "No meeting has begun.")));
    }
}
