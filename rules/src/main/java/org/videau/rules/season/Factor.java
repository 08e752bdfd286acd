package org.videau.rules.season;

import java.math.BigDecimal;
import java.math.MathContext;
import org.videau.rules.Message;

/** What the value of a place or of a match is multiplied by. */
public enum Factor {
    NONE,
    /** For a place, the event's usual length. */
    LENGTH,
    ROOT_OF_LENGTH,
    FIELD,
    ROOT_OF_FIELD;

    public Message label() {
        return Message.of("scoring.factor." + name());
    }

    /** The number that it depends on. */
    int size(int length, int field) {
        return switch (this) {
            case NONE -> 1;
            case LENGTH, ROOT_OF_LENGTH -> length;
            case FIELD, ROOT_OF_FIELD -> field;
        };
    }

    BigDecimal of(int size) {
        BigDecimal number = BigDecimal.valueOf(size);
        return this == ROOT_OF_LENGTH || this == ROOT_OF_FIELD ? number.sqrt(MathContext.DECIMAL64) : number;
    }
}
