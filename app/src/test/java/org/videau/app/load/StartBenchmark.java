package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.videau.app.Patience.await;

import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Install;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Server;
import org.videau.app.play.FinishedGames;
import org.videau.app.play.Seats;

/** The application that {@code -Pdesktop} builds on Linux, by turns with a jar. It needs a display. */
class StartBenchmark {
    private static final Path INSTALLED =
            Path.of("target/desktop/Videau/bin/Videau").toAbsolutePath();
    private static final int ROUNDS = 5;
    private static final int ANALYSES = 8;

    @TempDir
    private Path folder;

    private record Started(Process process, int port, long nanosToFirstPage) implements Server, AutoCloseable {
        @Override
        public String setupLink() {
            throw new UnsupportedOperationException();
        }

        @Override
        public void close() {
            List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            all.forEach(ProcessHandle::destroy);
            all.forEach(stopping -> stopping.onExit().join());
        }
    }

    @BeforeEach
    void needsTheApplication() {
        assumeTrue(Files.exists(INSTALLED) && System.getenv("DISPLAY") != null, "no application, or no display");
    }

    @Test
    void firstPage() throws Exception {
        Map<String, List<String>> programs = new LinkedHashMap<>();
        Optional.ofNullable(System.getProperty("videau.test.earlier"))
                .ifPresent(jar -> programs.put("earlier jar", java(jar)));
        programs.put("jar", java(RunningApp.JAR.toString()));
        programs.put("installed", List.of(INSTALLED.toString()));
        Map<String, Timings> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> program : programs.entrySet()) {
                Path home = Files.createTempDirectory(folder, "");
                for (String start : List.of(", first start", ", later start")) {
                    try (Started started = start(program.getValue(), home)) {
                        times.computeIfAbsent(program.getKey() + start, any -> new Timings())
                                .add(started.nanosToFirstPage());
                    }
                }
            }
        }
        times.forEach((name, timings) -> System.out.println("> " + name + ": " + timings));
    }

    @Test
    void engine() throws Exception {
        for (int round = 0; round < 4; round++) {
            boolean installed = round % 2 == 1;
            Path home = Files.createTempDirectory(folder, "");
            List<String> routes = new ArrayList<>();
            try (Install install = Install.in(home.resolve("Videau/videau-data"))) {
                IntStream.range(0, ANALYSES)
                        .forEach(seed -> routes.add("replay/" + Seats.routeTo(FinishedGames.add(install, 7, seed))));
            }
            try (Started app =
                    start(installed ? List.of(INSTALLED.toString()) : java(RunningApp.JAR.toString()), home)) {
                List<Long> millis = new ArrayList<>();
                for (String route : routes) {
                    millis.add(EngineBenchmark.nanosToAnalyse(app, route) / 1_000_000);
                }
                System.out.println("> analyses, " + (installed ? "installed" : "jar") + ", in ms: " + millis);
            }
        }
    }

    private static List<String> java(String jar) {
        return List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", jar);
    }

    /** With nothing on the path, so that no browser opens. */
    private static Started start(List<String> command, Path home) throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Files.createDirectories(home.resolve("Videau")).toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        "",
                        "XDG_DATA_HOME",
                        home.toString(),
                        "SERVER_ADDRESS",
                        "127.0.0.1",
                        "SERVER_PORT",
                        String.valueOf(port)));
        long start = System.nanoTime();
        Started app = new Started(builder.start(), port, 0);
        await().pollInterval(Duration.ofMillis(25)).ignoreExceptions().until(() -> {
            try (InputStream shell = URI.create(app.url("")).toURL().openStream()) {
                return shell.readAllBytes().length > 0;
            }
        });
        try (Page page = new Page(app, "", "en", changed -> {})) {
            assertThat(page.count("Tournaments")).isPositive();
            return new Started(app.process(), port, System.nanoTime() - start);
        }
    }
}
