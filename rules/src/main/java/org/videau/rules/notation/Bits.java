package org.videau.rules.notation;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Optional;

/** GNU Backgammon's bit packing: lowest bit first, then Base64 without padding. */
final class Bits {
    private final BitSet bits;
    private int cursor;

    Bits() {
        this(new BitSet());
    }

    private Bits(BitSet bits) {
        this.bits = bits;
    }

    /** Empty unless the text is exactly {@code length} Base64 characters. */
    static Optional<Bits> decode(String text, int length) {
        return text.length() == length && text.matches("[A-Za-z0-9+/]*")
                ? Optional.of(new Bits(BitSet.valueOf(Base64.getDecoder().decode(text))))
                : Optional.empty();
    }

    String encode(int bytes) {
        return Base64.getEncoder().withoutPadding().encodeToString(Arrays.copyOf(bits.toByteArray(), bytes));
    }

    void write(int value, int width) {
        for (int bit = 0; bit < width; bit++) {
            bits.set(cursor++, ((value >> bit) & 1) == 1);
        }
    }

    int read(int width) {
        int value = 0;
        for (int bit = 0; bit < width; bit++) {
            value |= bits.get(cursor++) ? 1 << bit : 0;
        }
        return value;
    }

    boolean hasOnlyZerosLeft() {
        return bits.nextSetBit(cursor) < 0;
    }
}
