package org.videau.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert;

/** Matches a refusal by the key of its text, so that the wording is free to change. */
public final class Refusals {
    private Refusals() {}

    /** {@code details} are some of its arguments. */
    public static void assertRefused(ThrowableAssert.ThrowingCallable attempt, String key, Object... details) {
        assertThatThrownBy(attempt).isInstanceOfSatisfying(RefusedException.class, refusal -> {
            assertThat(refusal.reason().key()).isEqualTo(key);
            assertThat(refusal.reason().arguments())
                    .map(Object::toString)
                    .containsAll(Stream.of(details).map(Object::toString).toList());
        });
    }
}
