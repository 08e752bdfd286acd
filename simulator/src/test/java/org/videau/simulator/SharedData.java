package org.videau.simulator;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Reference data that is kept beside the project. Tests that need it are skipped where it is absent. */
public final class SharedData {
    private SharedData() {}

    public static Path path(String name) {
        Path path = Path.of("../../shared/data", name);
        assumeTrue(
                Files.exists(path), "Put the reference data in ../shared/data, beside the project, to run this test");
        return path;
    }
}
