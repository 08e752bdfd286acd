package org.videau.rules.tournament.terms;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Stage;

/** Named values as someone wrote them. Each is taken once, so that one which is misspelt or out of place is noticed. */
final class Terms {
    static final String AUTOMATIC = "automatic";

    private final Map<String, String> left;

    Terms(Map<String, String> written) {
        left = new LinkedHashMap<>(written);
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(left.remove(key)).map(Names::tidy).filter(value -> !value.isEmpty());
    }

    Optional<List<String>> list(String key) {
        return Optional.ofNullable(left.remove(key))
                .map(value -> Stream.of(value.split(","))
                        .map(Names::tidy)
                        .filter(item -> !item.isEmpty())
                        .toList());
    }

    /** From 1 up. */
    int number(String key, int otherwise) {
        return text(key).map(value -> parse(key, value, "[1-9]\\d{0,5}")).orElse(otherwise);
    }

    int numberOrAutomatic(String key, int otherwise) {
        return left.remove(key, AUTOMATIC) ? Stage.AUTOMATIC : number(key, otherwise);
    }

    List<Integer> numbers(String key) {
        return list(key).orElse(List.of()).stream()
                .map(value -> parse(key, value, "-?\\d{1,6}"))
                .toList();
    }

    boolean flag(String key, boolean otherwise) {
        return text(key)
                .map(value -> oneOf(key, value, List.of(true, false), String::valueOf))
                .orElse(otherwise);
    }

    <T> T choice(String key, List<T> choices, Function<T, String> word, T otherwise) {
        return text(key).map(value -> oneOf(key, value, choices, word)).orElse(otherwise);
    }

    static <T> T oneOf(String key, String value, List<T> choices, Function<T, String> word) {
        return choices.stream()
                .filter(choice -> word.apply(choice).equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "terms.notOneOf",
                        key,
                        shortened(value),
                        choices.stream().map(word).collect(joining(", "))));
    }

    /** Such as {@code last-chance}. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    void requireAllTaken() {
        if (!left.isEmpty()) {
            throw new UnusedTermException(shortened(left.keySet().iterator().next()));
        }
    }

    private static int parse(String key, String value, String pattern) {
        if (!value.matches(pattern)) {
            throw new RefusedException("terms.notANumber", key, shortened(value));
        }
        return Integer.parseInt(value);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), 40));
    }
}
