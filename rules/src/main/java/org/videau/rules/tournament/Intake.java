package org.videau.rules.tournament;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;

/** Whose losses in one flight lead to another. {@code code} is the last round that drops, or that of a constant. */
public record Intake(int code) {
    /** A progressive consolation of the largest field has fewer. */
    private static final int MOST_ROUNDS = 20;

    /** Left to the format. */
    public static final Intake USUAL = new Intake(0);

    public static final Intake NOBODY = new Intake(-1);

    /** A bye does not count, and nor does a match against someone who has left. */
    public static final Intake FIRST_MATCH = new Intake(-2);

    /** Every round but the final. */
    public static final Intake ALL = new Intake(MOST_ROUNDS);

    private static final Map<String, Intake> WORDS =
            Map.of("usual", USUAL, "none", NOBODY, "first-match", FIRST_MATCH, "all", ALL);

    public Intake {
        if (code < -2 || code > MOST_ROUNDS) {
            throw new RefusedException("intake.unknown", code, MOST_ROUNDS);
        }
    }

    /** The reverse of {@link #toString}. */
    public static Intake named(String word) {
        return Optional.ofNullable(WORDS.get(word.toLowerCase(Locale.ROOT)))
                .or(() -> Optional.of(word)
                        .filter(round -> round.matches("[1-9]\\d?"))
                        .map(round -> new Intake(Integer.parseInt(round))))
                .orElseThrow(() -> new RefusedException("intake.unknown", word, MOST_ROUNDS));
    }

    /** How many rounds drop all their losers. */
    public int rounds(int usual) {
        return equals(USUAL) ? usual : Math.max(0, code);
    }

    public Message label() {
        return Message.of(
                WORDS.containsValue(this) ? "intake." + this : "intake.upTo" + (code == 1 ? "One" : ""), code);
    }

    @Override
    public String toString() {
        return WORDS.keySet().stream()
                .filter(word -> equals(WORDS.get(word)))
                .findAny()
                .orElse(String.valueOf(code));
    }
}
