package org.videau.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
    @Test
    void theManualsExampleCompilesAndPrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
        String manual = Files.readString(Path.of("../docs/library.md")).replace("\r", "");
        Path source = Files.writeString(folder.resolve("Example.java"), block(manual, "java"));

        Process example = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(example.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(block(manual, "text"));
    }

    private static String block(String manual, String language) {
        return manual.split("```" + language + "\n")[1].split("```")[0];
    }
}
