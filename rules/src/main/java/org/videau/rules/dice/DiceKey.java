package org.videau.rules.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;

/**
 * Everything that a match's dice come from. Nobody can steer them: the server commits to its seed before it sees the
 * players' values, and the players choose theirs without knowing the seed. {@code docs/dice.md} has the scheme.
 */
public record DiceKey(String seed, String white, String red) {
    /** The largest multiple of six that a byte can reach: larger bytes are skipped, so that no face is favoured. */
    private static final int USABLE_BYTES = 252;

    private static final String HMAC = "HmacSHA256";

    public DiceKey {
        if (!Stream.of(seed, white, red).allMatch(DiceKey::isValue)) {
            throw new RefusedException("dice.value");
        }
    }

    public static boolean isValue(String value) {
        return value.matches("[A-Za-z0-9_-]{1,128}");
    }

    /** What the server shows before the match: the SHA-256 of the seed's text, in hexadecimal. */
    public static String commitment(String seed) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(seed.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java platform has SHA-256", impossible);
        }
    }

    /** The roll with this number, from 1. In an opening roll the first die is White's. */
    public Roll roll(long number) {
        int first = 0;
        for (int block = 0; ; block++) {
            for (byte value : hmac(white + ":" + red + ":" + number + ":" + block)) {
                if (Byte.toUnsignedInt(value) < USABLE_BYTES) {
                    int die = Byte.toUnsignedInt(value) % Roll.FACES + 1;
                    if (first > 0) {
                        return new Roll(first, die);
                    }
                    first = die;
                }
            }
        }
    }

    private byte[] hmac(String message) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(seed.getBytes(UTF_8), HMAC));
            return mac.doFinal(message.getBytes(UTF_8));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("Every Java platform has HMAC-SHA-256", impossible);
        }
    }
}
