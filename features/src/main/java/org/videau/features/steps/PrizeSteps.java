package org.videau.features.steps;

import static java.util.stream.Collectors.toSet;
import static org.videau.features.steps.Language.say;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Soit;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.videau.rules.money.Fees;
import org.videau.rules.money.Pool;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;

/** The tournament's fund. Amounts are in whole money, with either decimal mark. */
public final class PrizeSteps {
    private final Hall hall;
    private final Refusals refusals;
    private @Nullable Pool pool;

    public PrizeSteps(Hall hall, Refusals refusals) {
        this.hall = hall;
        this.refusals = refusals;
    }

    @Soit("une cagnotte, avec :")
    @Given("a prize fund, with:")
    public void fund(DataTable table) {
        OptionTable rows = new OptionTable(table);
        refusals.attempt(
                () -> {
                    long entry =
                            rows.take("droit", "fee").map(PrizeSteps::cents).orElse(0L);
                    pool = Pool.of(
                            new Fees(
                                    entry,
                                    rows.take("recave", "re-buy")
                                            .map(PrizeSteps::cents)
                                            .orElse(entry),
                                    rows.takeNumber("part du club", "club's share")
                                            .orElse(0)),
                            rows.take("somme ajoutée", "added money")
                                    .map(PrizeSteps::cents)
                                    .orElse(0L),
                            new PrizeScale(
                                    shares(rows.take("places", "places")),
                                    shares(rows.take("consolante", "consolation")),
                                    shares(rows.take("dernière chance", "last chance")),
                                    rows.take("arrondi", "step")
                                            .map(PrizeSteps::cents)
                                            .orElse(1L)),
                            rows.take("souscripteurs", "subscribers")
                                    .map(names -> Hall.names(names).stream()
                                            .map(hall::person)
                                            .collect(toSet())));
                    pool = rows.take("tableau", "flight")
                            .map(PrizeSteps::flight)
                            .map(pool::in)
                            .orElse(pool);
                    rows.requireAllTaken();
                },
                () -> "");
    }

    @Alors("les prix sont {string}")
    @Then("the prizes are {string}")
    public void prizes(String expected) {
        hall.expect(
                say("Les prix", "The prizes"),
                Hall.names(expected),
                pool().prizes(hall.tournament()).stream()
                        .flatMap(prize -> new TreeMap<>(pool().winnings(prize)).entrySet().stream())
                        .map(won -> hall.alone(won.getKey()).name() + " " + shown(won.getValue()))
                        .toList());
    }

    @Alors("les montants annoncés sont {string}")
    @Then("the amounts announced are {string}")
    public void amounts(String expected) {
        hall.expect(
                say("Les montants", "The amounts"),
                Hall.names(expected),
                pool().places(hall.tournament()).stream()
                        .map(place -> shown(place.cents()))
                        .toList());
    }

    @Alors("ceux qui misent sont {string}")
    @Then("those who stake are {string}")
    public void charged(String expected) {
        hall.expect(
                say("Ceux qui misent", "Those who stake"),
                Hall.names(expected),
                pool().charges(hall.tournament()).keySet().stream()
                        .map(person -> hall.alone(person).name())
                        .toList());
    }

    @Alors("le club garde {string}")
    @Then("the club keeps {string}")
    public void clubShare(String amount) {
        hall.expect(
                say("La part du club", "The club's share"),
                shown(cents(amount)),
                shown(pool().clubShare(hall.tournament())));
    }

    private Pool pool() {
        refusals.requireNone();
        return Optional.ofNullable(pool)
                .orElseThrow(() -> new AssertionError(say("Il n'y a pas de cagnotte.", "There is no prize fund.")));
    }

    private static Flight flight(String name) {
        return switch (Names.fold(name)) {
            case "principal", "main" -> Flight.MAIN;
            case "consolante", "consolation" -> Flight.CONSOLATION;
            case "derniere chance", "last chance" -> Flight.LAST_CHANCE;
            default ->
                throw new IllegalArgumentException("\"" + name
                        + say(
                                "\" n'est pas un tableau : principal, consolante ou dernière chance.",
                                "\" is not a flight: main, consolation or last chance."));
        };
    }

    private static List<BigDecimal> shares(Optional<String> list) {
        return list.stream()
                .flatMap(shares -> Arrays.stream(shares.split("/")))
                .map(PrizeSteps::number)
                .toList();
    }

    static long cents(String amount) {
        return number(amount).movePointRight(2).longValueExact();
    }

    private static BigDecimal number(String typed) {
        if (!typed.strip().matches("\\d{1,9}([.,]\\d\\d?)?")) {
            throw new IllegalArgumentException("\"" + typed
                    + say("\" n'est pas un nombre comme 12 ou 7,5.", "\" is not a number like 12 or 7.5."));
        }
        return new BigDecimal(typed.strip().replace(',', '.'));
    }

    static String shown(long cents) {
        return BigDecimal.valueOf(cents, 2).stripTrailingZeros().toPlainString();
    }
}
