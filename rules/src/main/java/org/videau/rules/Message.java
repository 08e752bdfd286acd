package org.videau.rules;

import java.util.List;
import java.util.Locale;

/** A sentence whose language is chosen by whoever shows it. An argument may be another message. */
public record Message(String key, List<Object> arguments) implements Translatable {
    private static final TextBundle TEXTS = new TextBundle("org.videau.rules.messages");

    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Numbers are written as they are in notations, with no separator. */
    @Override
    public String in(Locale locale) {
        return TEXTS.format(
                locale,
                key,
                arguments.stream()
                        .map(argument -> argument instanceof Translatable ? argument : argument.toString())
                        .toList());
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}
