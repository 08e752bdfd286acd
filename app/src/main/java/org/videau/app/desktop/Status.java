package org.videau.app.desktop;

import java.util.List;
import java.util.Optional;

/** What the window shows. */
sealed interface Status {
    /** {@code text} is the key of what is being done. */
    record Busy(String text) implements Status {}

    /** A club with no account is new, and may be replaced without loss. */
    record Running(Optional<String> addressForPhones, List<String> accounts) implements Status {}

    record Failed(String reason) implements Status {}
}
