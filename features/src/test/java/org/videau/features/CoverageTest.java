package org.videau.features;

import java.util.EnumSet;
import java.nio.file.Files;
import java.io.IOException;
import java.nio.file.Path;
import org.videau.rules.Rule;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class CoverageTest {

    @Test
    void everyRuleHasAScenario() throws IOException {
        StringBuilder scenarios = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/scenarios/regles"))) {
            for (Path file : files.toList()) {
                scenarios.append(Files.readString(file));
            }
        }
        assertThat(EnumSet.range(Rule.R01, Rule.R20)).allMatch(rule -> scenarios.indexOf("@" + rule) >= 0);
    }
}
