package org.videau.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs GNU Backgammon, as a peer. A test that needs it is skipped where it is not installed. */
public final class GnuBackgammon {
    private GnuBackgammon() {}

    /** What it prints for these commands, working in that folder. */
    public static String run(Path folder, String commands) throws IOException {
        return new String(prepare(folder, commands).start().getInputStream().readAllBytes(), UTF_8);
    }

    /** The processor time that these commands take, for work in which it also sleeps. It is sampled, so it runs a little short. */
    public static Duration processorTime(Path folder, String commands) throws IOException, InterruptedException {
        Process process = prepare(folder, commands)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        Duration used = Duration.ZERO;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            used = process.info().totalCpuDuration().orElse(used);
        }
        return used;
    }

    private static ProcessBuilder prepare(Path folder, String commands) throws IOException {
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
        return builder;
    }
}
