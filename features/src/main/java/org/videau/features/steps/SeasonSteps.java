package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.videau.rules.Message;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.Earning;
import org.videau.rules.season.Factor;
import org.videau.rules.season.Finish;
import org.videau.rules.season.Finishes;
import org.videau.rules.season.MatchScoring;
import org.videau.rules.season.PlaceScoring;
import org.videau.rules.season.PlaceTable;
import org.videau.rules.season.Scoring;
import org.videau.rules.season.SeasonLine;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;

/** A season's points and its table. */
public final class SeasonSteps {
    private final Hall hall;
    private final List<Finish> finishes = new ArrayList<>();
    private final Map<Long, BigDecimal> weights = new HashMap<>();
    private Scoring scoring = Scoring.USUAL;

    public SeasonSteps(Hall hall) {
        this.hall = hall;
    }

    @Soit("un barème de saison, avec :")
    @Given("a season's scoring, with:")
    public void scoring(DataTable table) {
        OptionTable rows = new OptionTable(table);
        Map<Flight, BigDecimal> perWinIn = new EnumMap<>(Flight.class);
        points(rows, "par victoire en consolante", "per win in the consolation")
                .ifPresent(value -> perWinIn.put(Flight.CONSOLATION, value));
        points(rows, "par victoire en dernière chance", "per win in the last chance")
                .ifPresent(value -> perWinIn.put(Flight.LAST_CHANCE, value));
        points(rows, "par victoire en poule ou en suisse", "per win in groups or a Swiss")
                .ifPresent(value -> perWinIn.putAll(Map.of(Flight.GROUP, value, Flight.SWISS, value)));
        scoring = new Scoring(
                rows.take("places", "places")
                        .map(places -> Decimals.readList(places, "places"))
                        .orElse(List.of()),
                points(rows, "par victoire", "per win").orElse(BigDecimal.ZERO),
                points(rows, "par épreuve", "per event").orElse(BigDecimal.ZERO),
                rows.takeNumber("meilleures épreuves", "best events").orElse(0),
                new PlaceScoring(
                        PlaceTable.NONE,
                        choice(rows.take("places fois", "places times"), Factor.values(), Factor::label),
                        choice(rows.take("ex æquo", "ties"), PlaceScoring.Tied.values(), PlaceScoring.Tied::label),
                        rows.takeSwitch("meilleure place seulement", "best place only")
                                .orElse(false)),
                new MatchScoring(
                        perWinIn,
                        points(rows, "par défaite", "per loss").orElse(BigDecimal.ZERO),
                        choice(rows.take("matchs fois", "matches times"), Factor.values(), Factor::label),
                        choice(
                                rows.take("sans jouer", "without playing"),
                                MatchScoring.Unplayed.values(),
                                MatchScoring.Unplayed::label)),
                rows.takeSwitch("recaves comptées", "re-buys counted").orElse(false),
                rows.takeNumber("décimales", "decimals").orElse(null));
        rows.requireAllTaken();
    }

    @Soit("cette table des places :")
    @Given("this table of places:")
    public void places(DataTable table) {
        PlaceScoring before = scoring.forPlaces();
        PlaceTable places = PlaceTable.read(table.cells().stream()
                .map(row -> row.stream().map(cell -> Objects.toString(cell, "")).collect(joining("\t")))
                .collect(joining("\n")));
        scoring = new Scoring(
                List.of(),
                scoring.perWin(),
                scoring.perEvent(),
                scoring.bestEvents(),
                new PlaceScoring(places, before.times(), before.tied(), before.bestOnly()),
                scoring.forMatches(),
                scoring.rebuysInField(),
                scoring.decimals());
    }

    /** Such an event is a main with matches of the default length, and no entrant below that rank. */
    @Quand("{word} finit l'épreuve {int} au rang {int}, avec {int} victoire(s)")
    @When("{word} finishes event {int} at rank {int}, with {int} win(s)")
    public void finishes(String name, int event, int rank, int wins) {
        if (rank < 1) {
            throw new IllegalArgumentException(say("Le premier rang est 1.", "The first rank is 1."));
        }
        finishes.add(new Finish(
                new Finish.Event(event, rank, rank, MatchOptions.DEFAULT_LENGTH, Map.of()),
                hall.person(name),
                List.of(new Finish.Place(null, rank, 1), new Finish.Place(Flight.MAIN, rank, 1)),
                List.of(new Finish.Matches(Flight.MAIN, MatchOptions.DEFAULT_LENGTH, Finish.End.WON, wins))));
    }

    @Quand("ce tournoi compte pour la saison")
    @When("that tournament counts for the season")
    public void counts() {
        countsWith("1");
    }

    @Quand("ce tournoi compte pour la saison, avec un poids de {string}")
    @When("that tournament counts for the season, with a weight of {string}")
    public void countsWith(String weight) {
        // Below the numbers that a scenario gives its own events.
        long event = -1L - weights.size();
        weights.put(event, Decimals.read(weight, say("poids", "weight")));
        finishes.addAll(Finishes.of(event, hall.tournament(), any -> Optional.empty()));
    }

    @Alors("le classement de la saison est {string}")
    @Then("the season's table is {string}")
    public void table(String expected) {
        hall.expect(
                say("Le classement de la saison", "The season's table"),
                Hall.names(expected.replaceAll("(?<=\\d),(?=\\d+\\s*(,|$))", ".")),
                lines().map(line -> line.rank() + " " + line.name() + " " + line.points())
                        .toList());
    }

    @Alors("les points de {word} viennent de :")
    @Then("the points of {word} come from:")
    public void breakdown(String name, DataTable expected) {
        List<Earning> earned = lines().filter(line -> line.name().equals(name))
                .flatMap(line -> line.earned().values().stream())
                .toList();
        Function<Locale, List<List<String>>> worded = language -> earned.stream()
                .map(one -> List.of(Names.tidy(one.explained(language)), Decimals.write(one.points(), language)))
                .toList();
        if (Stream.of(Locale.FRENCH, Locale.ENGLISH).map(worded).noneMatch(expected.cells()::equals)) {
            hall.expect(
                    say("Les points de ", "The points of ") + name, expected.cells(), worded.apply(Language.current()));
        }
    }

    private Stream<SeasonLine> lines() {
        return scoring.table(finishes, weights, person -> hall.alone(person).name()).stream();
    }

    private static Optional<BigDecimal> points(OptionTable rows, String french, String english) {
        return rows.take(french, english).map(typed -> Decimals.read(typed, say(french, english)));
    }

    /** By its words on screen, in either language. The first is the default. */
    private static <T> T choice(Optional<String> typed, T[] choices, Function<T, Message> label) {
        return typed.map(words -> Stream.of(choices)
                        .filter(choice -> Stream.of(Locale.FRENCH, Locale.ENGLISH)
                                .anyMatch(language -> Names.fold(
                                                label.apply(choice).in(language))
                                        .equals(Names.fold(words))))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("\"" + words
                                + say("\" n'est pas parmi : ", "\" is not one of: ")
                                + Stream.of(choices)
                                        .map(choice -> label.apply(choice).in(Language.current()))
                                        .collect(joining(", ")))))
                .orElse(choices[0]);
    }
}
