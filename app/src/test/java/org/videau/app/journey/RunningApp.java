package org.videau.app.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The packaged jar in a process of its own, on loopback. */
public final class RunningApp implements AutoCloseable {
    public static final String API_TOKEN = "token-of-the-test-suite";
    private static final Duration PATIENCE = Duration.ofSeconds(120);

    private final Path folder;
    private final List<String> options;
    private final int port;
    private Process process;

    /** Options that start with {@code --} go to the application, the others to the JVM. */
    public RunningApp(Path folder, String... options) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.options = List.of(options);
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    public RunningApp start() throws IOException, InterruptedException {
        launch();
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!output().contains("Videau is running")) {
            assertThat(process.isAlive() && Instant.now().isBefore(deadline))
                    .as(output())
                    .isTrue();
            Thread.sleep(50);
        }
        return this;
    }

    public Process launch() throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(
                options.stream().filter(option -> !option.startsWith("--")).toList());
        if (!options.contains("-XX:+TieredCompilation")) {
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.addAll(List.of(
                "-jar", Path.of("target/videau.jar").toAbsolutePath().toString(), "--server.address=127.0.0.1"));
        command.addAll(
                options.stream().filter(option -> option.startsWith("--")).toList());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
        builder.environment().putAll(Map.of("SERVER_PORT", String.valueOf(port), "VIDEAU_API_TOKEN", API_TOKEN));
        process = builder.start();
        return process;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + "/" + path;
    }

    public String setupLink() throws IOException {
        return url(Pattern.compile("setup/\\S+")
                .matcher(output())
                .results()
                .findFirst()
                .orElseThrow()
                .group());
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log()), UTF_8);
    }

    public long pid() {
        return process.pid();
    }

    /** As {@code kill -9}. */
    public void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    /** As Ctrl-C. */
    public void stop() throws InterruptedException {
        process.destroy();
        process.waitFor();
    }

    private Path log() {
        return folder.resolve("output-" + port + ".log");
    }

    @Override
    public void close() throws InterruptedException {
        if (process != null) {
            kill();
        }
    }
}
