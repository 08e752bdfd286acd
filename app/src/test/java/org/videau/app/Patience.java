package org.videau.app;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** A wait that only ends a test that is stuck, however busy the machine is. */
public final class Patience {

    /** On a busy machine, an analysis alone takes half a minute. */
    public static final Duration LIMIT = Duration.ofMinutes(2);

    private Patience() {}

    public static ConditionFactory await() {
        return Awaitility.await().atMost(LIMIT);
    }
}
