package org.videau.app.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.videau.app.Patience;

/** The packaged jar in a process of its own, on loopback. It is slow to start, so most tests use an {@link EmbeddedApp}. */
public final class RunningApp implements Server, AutoCloseable {
    /** Tests tune the JVM to start faster. A benchmark asks for the usual one with this option. */
    public static final String AS_SHIPPED = "-XX:+TieredCompilation";

    public static final Path JAR = Path.of("target/videau.jar").toAbsolutePath();

    private final Path folder;
    private final List<String> options;
    private final int port;
    private List<String> java =
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    private Path jar = JAR;
    private Process process;

    /** Options that start with {@code --} go to the application, the others to the JVM. */
    public RunningApp(Path folder, String... options) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.options = List.of(options);
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    /** Starts Java through another program, which must replace itself with it. */
    public RunningApp through(String... program) {
        java = Stream.concat(Stream.of(program), java.stream()).toList();
        return this;
    }

    /** Another version, to compare with. */
    public RunningApp of(Path otherJar) {
        jar = otherJar;
        return this;
    }

    public RunningApp start() throws IOException, InterruptedException {
        launch();
        Instant deadline = Instant.now().plus(Patience.LIMIT);
        while (!output().contains("Videau is running")) {
            assertThat(process.isAlive() && Instant.now().isBefore(deadline))
                    .as(output())
                    .isTrue();
            Thread.sleep(50);
        }
        return this;
    }

    /** For a command, or a start that is refused. Returns what it printed. */
    public String runToExit(int status, String... flags) throws IOException, InterruptedException {
        try (RunningApp killedIfStuck = this) {
            assertThat(killedIfStuck.launch(flags).waitFor(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS))
                    .as(output())
                    .isTrue();
            assertThat(process.exitValue()).as(output()).isEqualTo(status);
            return output().strip();
        }
    }

    public static List<String> quickOptions() throws IOException, InterruptedException {
        return Stream.concat(
                        Stream.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:MetaspaceSize=256m"),
                        ClassArchive.options().stream())
                .toList();
    }

    public Process launch(String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(java);
        command.add("-Duser.language=en");
        if (!options.contains(AS_SHIPPED)) {
            command.addAll(quickOptions());
        }
        command.addAll(
                options.stream().filter(option -> !option.startsWith("--")).toList());
        command.addAll(List.of("-jar", jar.toString(), "--server.address=127.0.0.1"));
        command.addAll(
                options.stream().filter(option -> option.startsWith("--")).toList());
        command.addAll(List.of(flags));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile());
        builder.environment().putAll(Map.of("SERVER_PORT", String.valueOf(port), "VIDEAU_API_TOKEN", API_TOKEN));
        process = builder.start();
        return process;
    }

    @Override
    public String setupLink() throws IOException {
        return url(printed("(setup/\\S+)"));
    }

    /** The pattern's first group, in what the program has printed. */
    public String printed(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(output())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(log()), UTF_8);
    }

    public Path data(String file) {
        return folder.resolve("videau-data").resolve(file);
    }

    @Override
    public int port() {
        return port;
    }

    public long pid() {
        return process.pid();
    }

    /** What is left after a full collection. */
    public long liveMegabytes() throws Exception {
        String histogram = Programs.run(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd"), pid(), "GC.class_histogram")
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) >> 20;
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
