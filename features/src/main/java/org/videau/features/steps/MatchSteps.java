package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.util.List;
import java.util.Optional;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;
import org.videau.rules.match.Score;
import org.videau.rules.match.TimeControl;
import org.videau.rules.text.Names;

/** Matches: options, score, resignation and the clock. */
public final class MatchSteps {
    private final Table table;

    public MatchSteps(Table table) {
        this.table = table;
    }

    @Soit("un match en {int} point(s)")
    @Given("a match to {int} point(s)")
    public void match(int length) {
        table.start(() -> MatchOptions.match(length));
    }

    @Soit("un match avec ces options :")
    @Given("a match with these options:")
    public void matchWith(DataTable rows) {
        table.start(() -> read(new OptionTable(rows), false));
    }

    @Soit("une partie de salon avec ces options :")
    @Given("a salon game with these options:")
    public void salonWith(DataTable rows) {
        table.start(() -> read(new OptionTable(rows), true));
    }

    @Quand("{side} propose d'abandonner {win}")
    @When("{side} offers to resign {win}")
    public void resign(Side side, WinKind kind) {
        table.act(() -> new Action.Resign(side, kind));
    }

    @Quand("{side} accepte l'abandon")
    @When("{side} accepts the resignation")
    public void accept(Side side) {
        table.act(() -> new Action.AnswerResignation(side, true));
    }

    @Quand("{side} refuse l'abandon")
    @When("{side} rejects the resignation")
    public void reject(Side side) {
        table.act(() -> new Action.AnswerResignation(side, false));
    }

    @Quand("{int} secondes passent")
    @When("{int} seconds go by")
    public void timePasses(int seconds) {
        table.act(() -> new Action.TimePasses(1000L * seconds));
    }

    @Quand("les joueurs arrêtent la session")
    @When("the players stop the session")
    public void stop() {
        table.act(Action.EndSession::new);
    }

    @Alors("le score est de {int} à {int}")
    @Then("the score is {int} to {int}")
    public void score(int white, int red) {
        table.expect(
                say("Le score, Blanc en premier", "The score, White first"),
                new Score(white, red),
                table.match().score());
    }

    @Alors("il reste {int} secondes de réserve à {side}")
    @Then("{int} seconds of reserve are left to {side}")
    public void reserve(int seconds, Side side) {
        table.expect(
                say("Secondes de réserve", "Seconds in reserve"),
                (long) seconds,
                table.match()
                        .timer(side)
                        .<Object>map(timer -> timer.reserve() / 1000)
                        .orElse(say("pas de pendule", "no clock")));
    }

    @Alors("{side} gagne le match")
    @Then("{side} wins the match")
    public void winsMatch(Side side) {
        table.expect(
                say("Le vainqueur du match", "The winner of the match"),
                side,
                table.match().winner().<Object>map(winner -> winner).orElse(say("personne", "nobody")));
    }

    @Alors("le match est terminé")
    @Then("the match is over")
    public void over() {
        table.expect(
                say("Le match est terminé", "The match is over"),
                true,
                table.match().isOver());
    }

    @Alors("le match continue")
    @Then("the match goes on")
    public void goesOn() {
        table.expect(
                say("Le match est terminé", "The match is over"),
                false,
                table.match().isOver());
    }

    private static OptionsBuilder read(OptionTable rows, boolean salon) {
        Optional<Integer> length = rows.takeNumber("longueur", "length");
        Optional<Integer> games = rows.takeNumber("parties", "games");
        if (salon && (length.isPresent() || games.isPresent())) {
            throw new RuleException(Rule.R20, "salon.noOptions");
        }
        int points = length.orElse(games.orElse(0) > 0 ? 0 : MatchOptions.DEFAULT_LENGTH);
        if (points > 0 && games.orElse(0) > 0) {
            throw new RuleException(Rule.R25, "option.games");
        }
        OptionsBuilder options = salon
                ? MatchOptions.salon()
                : points == 0 ? MatchOptions.unlimited(games.orElse(0)) : MatchOptions.match(points);
        rows.takeSwitch("videau", "cube").ifPresent(options::cube);
        rows.takeNumber("plafond du videau", "cube limit").ifPresent(options::cubeLimit);
        rows.takeSwitch("Crawford", "Crawford").ifPresent(options::crawford);
        rows.takeSwitch("gammons", "gammons").ifPresent(options::gammons);
        rows.take("ouverture", "opening").ifPresent(value -> options.opening(opening(value)));
        rows.takeNumbers("score de départ", "starting score", 2)
                .ifPresent(score -> options.startingScore(new Score(score.get(0), score.get(1))));
        rows.takeSwitch("Crawford déjà jouée", "Crawford played").ifPresent(options::crawfordPlayed);
        rows.takeNumbers("pendule", "clock", 2)
                .ifPresent(time ->
                        options.clock(time.equals(List.of(0, 0)) ? null : new TimeControl(time.get(0), time.get(1))));
        rows.takeSwitch("Jacoby", "Jacoby").ifPresent(options::jacoby);
        rows.takeSwitch("beaver", "beaver").ifPresent(options::beaver);
        rows.takeSwitch("raccoon", "raccoon").ifPresent(options::raccoon);
        rows.takeNumber("doubles automatiques", "automatic doubles").ifPresent(options::automaticDoubles);
        rows.requireAllTaken();
        return options;
    }

    private static Opening opening(String name) {
        return switch (Names.fold(name)) {
            case "nouveaux des", "fresh" -> Opening.FRESH;
            case "standard", "federation" -> Opening.STANDARD;
            default ->
                throw new IllegalArgumentException(say(
                                "L'ouverture est \"nouveaux dés\" ou \"standard\", et non \"",
                                "The opening is \"nouveaux dés\", \"fresh\" or \"standard\", not \"")
                        + name + "\".");
        };
    }
}
