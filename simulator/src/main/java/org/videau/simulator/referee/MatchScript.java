package org.videau.simulator.referee;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.TimeControl;

/** Writes a match so far as the steps of a French scenario. */
final class MatchScript {
    private MatchScript() {}

    static Script of(MatchOptions options, List<Action> actions) {
        TimeControl clock = options.clock();
        Script script = new Script()
                .given("un match avec ces options :")
                .rows(List.of(
                        "longueur | " + (options.isUnlimited() ? "illimitée" : options.length()),
                        "parties | " + options.games(),
                        "videau | " + yesNo(options.cube()),
                        "plafond du videau | " + options.cubeLimit(),
                        "Crawford | " + yesNo(options.crawford()),
                        "gammons | " + yesNo(options.gammons()),
                        "ouverture | " + (options.opening() == Opening.FRESH ? "nouveaux dés" : "standard"),
                        "score de départ | " + options.startingScore(),
                        "Crawford déjà jouée | " + yesNo(options.crawfordPlayed()),
                        "pendule | " + (clock == null ? "non" : clock.secondsPerPoint() + " + " + clock.delaySeconds()),
                        "Jacoby | " + yesNo(options.jacoby()),
                        "beaver | " + yesNo(options.beaver()),
                        "raccoon | " + yesNo(options.raccoon()),
                        "doubles automatiques | " + options.automaticDoubles()));
        actions.forEach(action -> add(script, action));
        return script;
    }

    private static void add(Script script, Action action) {
        if (action instanceof Action.OpeningRoll dice) {
            script.openingRoll(dice.white(), dice.red());
        } else if (action instanceof Action.RollDice roll) {
            script.roll(roll.side(), roll.roll());
        } else if (action instanceof Action.PlayTurn play) {
            script.when(Script.name(play.side()) + " joue "
                    + play.moves().stream()
                            .map(move -> move.from() + "/" + move.to())
                            .collect(joining(" ", "\"", "\"")));
        } else if (action instanceof Action.UseCube use) {
            script.when(Script.name(use.side())
                    + switch (use.action()) {
                        case DOUBLE -> " double";
                        case TAKE -> " prend";
                        case PASS -> " passe";
                        case BEAVER -> " fait un beaver";
                        case RACCOON -> " fait un raccoon";
                    });
        } else if (action instanceof Action.Resign offer) {
            script.when(Script.name(offer.side()) + " propose d'abandonner "
                    + List.of("une partie simple", "un gammon", "un backgammon")
                            .get(offer.kind().ordinal()));
        } else if (action instanceof Action.AnswerResignation answer) {
            script.when(Script.name(answer.side()) + (answer.accepted() ? " accepte" : " refuse") + " l'abandon");
        } else if (action instanceof Action.TimePasses time) {
            script.when(time.millis() / 1000 + " secondes passent");
        } else {
            script.when("les joueurs arrêtent la session");
        }
    }

    private static String yesNo(boolean on) {
        return on ? "oui" : "non";
    }
}
