package org.videau.rules.dice;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;
import org.videau.rules.text.Names;

/** The rolls of a finished match, with what they should have come from. */
public record DiceProof(String commitment, DiceKey key, List<Roll> rolls) {
    private static final Pattern FIELD = Pattern.compile("(?im)^\\h*(commitment|seed|white|red|rolls)\\h*:");

    /** Reads what {@link #text} writes. */
    public static DiceProof parse(String text) {
        Map<String, String> fields = new HashMap<>();
        List<MatchResult> names = FIELD.matcher(text).results().toList();
        for (int index = 0; index < names.size(); index++) {
            String value = text.substring(
                    names.get(index).end(),
                    index + 1 < names.size() ? names.get(index + 1).start() : text.length());
            fields.put(
                    names.get(index).group(1).toLowerCase(Locale.ROOT),
                    Names.tidy(value.replaceAll("(?m)^\\h*#.*", "")));
        }
        UnaryOperator<String> field = name -> Optional.ofNullable(fields.get(name))
                .orElseThrow(() -> new RefusedException("dice.missingField", name));
        return new DiceProof(
                field.apply("commitment"),
                new DiceKey(field.apply("seed"), field.apply("white"), field.apply("red")),
                Arrays.stream(field.apply("rolls").split(" "))
                        .filter(roll -> !roll.isEmpty())
                        .map(Roll::parse)
                        .toList());
    }

    /** Empty if the seed is the one committed to, there are rolls, and each follows from it. */
    public Optional<Message> fault() {
        if (!DiceKey.commitment(key.seed()).equalsIgnoreCase(commitment)) {
            return Optional.of(Message.of("dice.wrongSeed"));
        }
        if (rolls.isEmpty()) {
            return Optional.of(Message.of("dice.noRolls"));
        }
        return IntStream.rangeClosed(1, rolls.size())
                .filter(number -> !key.roll(number).equals(rolls.get(number - 1)))
                .mapToObj(number -> Message.of("dice.wrongRoll", number, rolls.get(number - 1), key.roll(number)))
                .findFirst();
    }

    public String text() {
        return "commitment: %s\nseed: %s\nwhite: %s\nred: %s\nrolls: %s\n"
                .formatted(
                        commitment,
                        key.seed(),
                        key.white(),
                        key.red(),
                        rolls.stream().map(Roll::toString).collect(joining(" ")));
    }
}
