package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Soit;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.rules.match.TimeControl;
import org.videau.rules.schedule.Break;
import org.videau.rules.schedule.EventTimes;
import org.videau.rules.schedule.Programme;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;

/** Knockouts to 5 points that share a room, on one day. */
public final class TimetableSteps {
    private final Hall hall;
    private final Chance chance;
    private final Map<String, Event> events = new LinkedHashMap<>();
    private final List<Break> breaks = new ArrayList<>();
    private int tables = 1;

    private static final class Event {
        private final Tournament tournament;
        private final Map<Round, Instant> notBefore = new HashMap<>();
        private Instant start = Instant.MIN;
        private int priority;
        private boolean underWay;
        private @Nullable TimeControl clock;

        Event(Tournament tournament) {
            this.tournament = tournament;
        }

        Programme.Event at(Instant now) {
            return new Programme.Event(
                    tournament,
                    new EventTimes(start, notBefore, priority),
                    clock,
                    underWay ? Map.of(tournament.ready().get(0).id(), now) : Map.of());
        }
    }

    public TimetableSteps(Hall hall, Chance chance) {
        this.hall = hall;
        this.chance = chance;
    }

    @Soit("un festival de {int} table(s)")
    @Given("a festival with {int} table(s)")
    public void festival(int count) {
        tables = count;
    }

    @Soit("l'épreuve {string} entre {string}")
    @Given("the event {string} between {string}")
    public void event(String name, String players) {
        hall.change(ignored -> Rounds.draw(
                hall.enter(Hall.seededByRating(Format.KNOCKOUT.settings(5), chance.seed()), Hall.names(players))));
        events.put(name, new Event(hall.tournament()));
    }

    @Soit("{string} commence à {time}")
    @Given("{string} starts at {time}")
    public void starts(String name, Instant time) {
        named(name).start = time;
    }

    @Soit("le tour {int} de {string} ne commence pas avant {time}")
    @Given("round {int} of {string} does not start before {time}")
    public void notBefore(int round, String name, Instant time) {
        named(name).notBefore.put(new Round(Flight.MAIN, round), time);
    }

    @Soit("{string} est prioritaire")
    @Given("{string} has priority")
    public void priority(String name) {
        named(name).priority = 1;
    }

    @Soit("{string} se joue avec {int} secondes par point et {int} de délai")
    @Given("{string} is played with {int} seconds a point and a delay of {int}")
    public void clock(String name, int reserve, int delay) {
        named(name).clock = new TimeControl(reserve, delay);
    }

    @Soit("le premier match de {string} est déjà appelé")
    @Given("the first match of {string} has been called")
    public void underWay(String name) {
        named(name).underWay = true;
    }

    @Soit("une pause de {time} à {time}")
    @Given("a break from {time} to {time}")
    public void pause(Instant from, Instant until) {
        breaks.add(new Break(from, until));
    }

    @Alors("à {time} on appelle {string}")
    @Then("at {time} the calls are {string}")
    public void calls(Instant now, String matches) {
        Programme programme = programme(now);
        hall.expect(
                say("Les appels", "The calls"),
                Hall.names(matches),
                programme.calls(now).stream()
                        .map(match -> match.pairing().entries().stream()
                                .map(entry -> programme
                                        .events()
                                        .get(match.event())
                                        .tournament()
                                        .entry(entry)
                                        .name())
                                .collect(joining("-")))
                        .toList());
    }

    @Alors("en partant à {time}, {string} finit à {time}")
    @Then("starting at {time}, {string} ends at {time}")
    public void ends(Instant now, String name, Instant expected) {
        Instant end = programme(now)
                .expectedEnds(now)
                .get(List.copyOf(events.values()).indexOf(named(name)));
        hall.expect(
                say("La fin de ", "The end of ") + name,
                LocalTime.ofInstant(expected, ZoneOffset.UTC),
                LocalTime.ofInstant(end, ZoneOffset.UTC));
    }

    private Programme programme(Instant now) {
        return new Programme(
                events.values().stream().map(event -> event.at(now)).toList(), tables, breaks);
    }

    private Event named(String name) {
        return Optional.ofNullable(events.get(name))
                .orElseThrow(() ->
                        new AssertionError(say("Aucune épreuve ne s'appelle ", "No event is called ") + name + "."));
    }
}
