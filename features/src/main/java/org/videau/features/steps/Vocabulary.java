package org.videau.features.steps;

import static org.videau.features.steps.Language.say;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import io.cucumber.java.ParameterType;
import org.videau.rules.Rule;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;
import org.videau.rules.text.Names;

/** The parameter types that the steps share. */
public final class Vocabulary {

    @ParameterType("Blanc|Rouge|White|Red")
    public Side side(String name) {
        return sideNamed(name);
    }

    @ParameterType("R\\d\\d")
    public Rule rule(String code) {
        return Rule.valueOf(code);
    }

    /** A whole number, with its thousands set apart or not: 5000, 5 000 or 5,000. */
    @ParameterType("\\d{1,3}(?:[ ,\u00A0\u202F]\\d{3})+|\\d+")
    public long count(String digits) {
        return Long.parseLong(digits.replaceAll("\\D", ""));
    }

    static Side sideNamed(String name) {
        return switch (Names.fold(name)) {
            case "blanc", "white" -> WHITE;
            case "rouge", "red" -> RED;
            default ->
                throw new IllegalArgumentException(
                        "\"" + name + say("\" n'est ni Blanc ni Rouge.", "\" is not Blanc, Rouge, White or Red."));
        };
    }

    @ParameterType("une partie simple|un gammon|un backgammon|a single game|a gammon|a backgammon")
    public WinKind win(String name) {
        return name.endsWith("backgammon")
                ? WinKind.BACKGAMMON
                : name.endsWith("gammon") ? WinKind.GAMMON : WinKind.SINGLE;
    }
}
