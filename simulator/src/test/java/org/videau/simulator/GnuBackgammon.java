package org.videau.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Runs GNU Backgammon, as a peer. A test that needs it is skipped where it is not installed. */
public final class GnuBackgammon {
    private GnuBackgammon() {}

    /** What it prints for these commands, working in that folder. */
    public static String run(Path folder, String commands) throws IOException {
        Optional<Path> gnubg = Arrays.stream(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "gnubg"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(gnubg.isPresent(), "Install GNU Backgammon (gnubg) to run this test");
        ProcessBuilder builder = new ProcessBuilder(gnubg.get().toString(), "-t", "-q", "-r")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectInput(Files.writeString(
                                folder.resolve("commands"), "set confirm new off\nset display off\n" + commands)
                        .toFile());
        builder.environment().putAll(Map.of("HOME", folder.toString(), "LC_ALL", "C"));
        return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
    }
}
