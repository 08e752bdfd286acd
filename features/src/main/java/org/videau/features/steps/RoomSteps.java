package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Soit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.schedule.TablePlan;
import org.videau.rules.tournament.Tournament;

/** Two events in one room. */
public final class RoomSteps {
    private final Hall hall;
    private final List<List<String>> otherMatches = new ArrayList<>();
    private int tables = 1;

    public RoomSteps(Hall hall) {
        this.hall = hall;
    }

    @Soit("une salle de {int} table(s), où un autre tournoi attend de jouer {string}")
    @Given("a room of {int} table(s), where another event is waiting to play {string}")
    public void room(int count, String matches) {
        tables = count;
        Hall.names(matches).forEach(match -> otherMatches.add(List.of(match.split("-"))));
    }

    @Alors("les tables, dans l'ordre, reçoivent {string}")
    @Then("the tables, in order, get {string}")
    public void calls(String expected) {
        Tournament tournament = hall.tournament();
        List<List<String>> waiting = Stream.concat(
                        tournament.ready().stream()
                                .map(pairing -> pairing.entries().stream()
                                        .map(entry -> tournament.entry(entry).name())
                                        .toList()),
                        otherMatches.stream())
                .toList();
        List<String> everyone = waiting.stream().flatMap(List::stream).toList();
        Map<List<String>, Integer> calls = TablePlan.call(
                waiting,
                names -> names.stream()
                        .map(name -> (long) everyone.indexOf(name))
                        .toList(),
                IntStream.rangeClosed(1, tables).boxed().toList(),
                Set.of());
        List<String> matches = Hall.names(expected);
        hall.expect(
                say("Les appels", "The calls"),
                IntStream.range(0, matches.size())
                        .mapToObj(index -> index + 1 + ": " + matches.get(index))
                        .toList(),
                calls.entrySet().stream()
                        .map(call -> call.getValue() + ": " + String.join("-", call.getKey()))
                        .toList());
    }
}
