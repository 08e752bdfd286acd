package org.videau.simulator.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.notation.BoardDiagram;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.Snapshot;

/** A position as a Gherkin scenario that runs as it is. It says the board twice and lists every play, so no one slip in it passes. */
public final class PositionScenario {
    private static final String FRENCH = """
        # language: fr
        Fonctionnalité: Une position

          Scénario: %1$s est au trait
            Étant donné la situation "%2$s"
            Alors le plateau est :
              \"""
        %3$s      \"""
            Et le score est de %4$s à %5$s
            Et c'est à %1$s de jouer
        """;
    private static final String ENGLISH = """
        Feature: A position

          Scenario: %1$s is on roll
            Given the situation "%2$s"
            Then the board is:
              \"""
        %3$s      \"""
            And the score is %4$s to %5$s
            And it is %1$s's turn
        """;

    private final Snapshot moment;
    private final Locale language;

    private PositionScenario(Snapshot moment, Locale language) {
        this.moment = moment;
        this.language = language;
    }

    /** In French or else in English. */
    public static String of(Snapshot moment, Locale language) {
        PositionScenario scenario = new PositionScenario(moment, language);
        return scenario.board()
                + scenario.cube()
                + Optional.ofNullable(moment.dice()).map(scenario::plays).orElse("");
    }

    private String board() {
        return say(
                FRENCH,
                ENGLISH,
                name(moment.onRoll()),
                moment.beforeRolling().xgid(),
                BoardDiagram.draw(moment.position()).indent(6),
                moment.score().white(),
                moment.score().red());
    }

    private String cube() {
        Side owner = moment.cube().owner();
        return say(
                "    Et le videau est à %s, %s\n",
                "    And the cube is on %s, %s\n",
                moment.cube().value(),
                owner == null ? say("au centre", "in the middle") : say("chez %s", "with %s", name(owner)));
    }

    private String plays(Roll roll) {
        List<Play> plays = LegalPlays.of(moment.position(), moment.onRoll(), roll);
        String rolls = say(
                "    Quand %s lance %s et %s\n",
                "    When %s rolls %s and %s\n", name(moment.onRoll()), roll.high(), roll.low());
        if (plays.get(0).moves().isEmpty()) {
            return rolls + say("    Alors aucun coup n'est permis\n", "    Then there is no legal play\n");
        }
        return rolls
                + say("    Alors les coups permis sont :\n", "    Then the legal plays are:\n")
                + plays.stream()
                        .map(play -> "      | " + PlayNotation.format(moment.position(), moment.onRoll(), play.moves())
                                + " |\n")
                        .collect(joining());
    }

    private String name(Side side) {
        return side.label().in(language);
    }

    private String say(String french, String english, Object... values) {
        return String.format(Locale.ROOT, language.getLanguage().equals("fr") ? french : english, values);
    }
}
