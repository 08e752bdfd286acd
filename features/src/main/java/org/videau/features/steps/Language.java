package org.videau.features.steps;

import java.util.Locale;
import java.util.function.Supplier;
import org.videau.rules.RefusedException;
import org.videau.rules.RuleException;
import org.videau.rules.board.Side;
import org.videau.rules.match.Cube;
import org.videau.rules.tournament.Pairing;

/** The language of the scenario that this thread is running, in which its failures are told. Cucumber does not tell steps. */
public final class Language {
    private static final ThreadLocal<Locale> CURRENT = ThreadLocal.withInitial(() -> Locale.ENGLISH);

    private Language() {}

    public static void use(String code) {
        CURRENT.set(code.equals("fr") ? Locale.FRENCH : Locale.ENGLISH);
    }

    public static String say(String french, String english) {
        return current().equals(Locale.FRENCH) ? french : english;
    }

    static Locale current() {
        return CURRENT.get();
    }

    static String reasonOf(RefusedException refusal) {
        return (refusal instanceof RuleException broken ? broken.rule() + ": " : "")
                + refusal.reason().in(current());
    }

    static void expect(String what, Object expected, Object actual, Supplier<String> context) {
        if (!expected.equals(actual)) {
            throw new AssertionError(say("%s : attendu %s, mais trouvé %s.%n%s", "%s: expected %s, but found %s.%n%s")
                    .formatted(what, shown(expected), shown(actual), context.get()));
        }
    }

    static String shown(Object value) {
        if (value instanceof Side side) {
            return side.label().in(current());
        }
        if (value instanceof Boolean answer) {
            return answer ? say("oui", "yes") : say("non", "no");
        }
        if (value instanceof Cube cube) {
            return cube.value() + ", "
                    + (cube.owner() == null ? say("au centre", "in the middle") : shown(cube.owner()));
        }
        if (value instanceof Pairing.State state) {
            return switch (state) {
                case WAITING -> say("en attente", "waiting");
                case SCHEDULED -> say("prévu", "scheduled");
                case READY -> say("à jouer", "ready");
                case DONE -> say("joué", "done");
                case BYE -> say("exempt", "bye");
                case EMPTY -> say("vide", "empty");
            };
        }
        return value.toString();
    }
}
