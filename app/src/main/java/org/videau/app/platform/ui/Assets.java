package org.videau.app.platform.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.ThrowingSupplier;

/** The jar's own style sheets and scripts, for a page that carries them itself. */
public final class Assets {
    private Assets() {}

    public static String styles(String... names) {
        return Stream.of(names)
                .map(name -> text("META-INF/resources/styles/" + name + ".css"))
                .collect(joining("\n"));
    }

    /** With the line ends that a browser gives it, whatever system built the jar. */
    public static String text(String path) {
        return ThrowingSupplier.of(() -> new ClassPathResource(path).getContentAsString(UTF_8))
                .get()
                .replace("\r\n", "\n");
    }
}
