package org.videau.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.videau.rules.game.Opening;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.analysis.RolloutReport;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** A standalone master and two workers on loopback, started from Spark's Maven jars. */
class ClusterIT {
    private static final Path HOME = Path.of("runtime/target/spark-home").toAbsolutePath();
    private static final int GAMES = 703;

    private final List<Process> processes = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void stopTheCluster() throws InterruptedException {
        for (Process process : processes) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    @Timeout(300)
    void oneSeedGivesTheSameCountsOnOneThreadOnTwoAndOnTheCluster() throws Exception {
        Files.write(HOME.resolve("RELEASE"), new byte[0]);
        String port = freePort();
        String master = "spark://127.0.0.1:" + port;
        start("master", "master.Master", "--host", "127.0.0.1", "--port", port, "--webui-port", freePort());
        awaitLine("master", "I have been elected leader");
        for (String worker : List.of("first", "second")) {
            start(
                    worker,
                    "worker.Worker",
                    "--host",
                    "127.0.0.1",
                    "--webui-port",
                    freePort(),
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    folder.resolve(worker).toString(),
                    master);
        }
        awaitLine("first", "Successfully registered");
        awaitLine("second", "Successfully registered");
        submit("job", master, String.valueOf(GAMES), "42", "standard", "neural", "casual");
        assertThat(log("job")).contains("executor 0", "executor 1");
        GameCounts counts = new ObjectMapper()
                .readValue(
                        log("job")
                                .lines()
                                .filter(line -> line.startsWith("{\"games\""))
                                .findFirst()
                                .orElseThrow(),
                        GameCounts.class);
        Playouts playouts = new Playouts(Opening.STANDARD, Bot.NEURAL, Bot.CASUAL);
        assertThat(counts)
                .isEqualTo(playouts.play(Run.of(42, GAMES, 1)))
                .isEqualTo(playouts.play(Run.of(42, GAMES, 2)));

        Snapshot race = Snapshot.parse("XGID=-ABCA-AA----------aa-abca-:0:0:1:21:0:0:0:0:10");
        Rollout rollout = Rollout.of(race, Situation.of(race.toMatch()), Rollout.USUAL_PLAYS);
        submit("rollout", master, "rollout", "50", "42", race.xgid());
        assertThat(log("rollout"))
                .contains(RolloutReport.of(race, rollout, rollout.play(Run.of(42, 50, 1)), 42)
                        .toString());
    }

    private void submit(String name, String master, String... arguments) throws Exception {
        Process job = start(
                name,
                "SparkSubmit",
                Stream.concat(
                                Stream.of(
                                        "--master",
                                        master,
                                        "--conf",
                                        "spark.ui.enabled=false",
                                        "--conf",
                                        "spark.driver.host=127.0.0.1",
                                        "--conf",
                                        "spark.cores.max=2",
                                        "--conf",
                                        "spark.scheduler.minRegisteredResourcesRatio=1",
                                        Path.of("target/videau-spark.jar")
                                                .toAbsolutePath()
                                                .toString()),
                                Stream.of(arguments))
                        .toArray(String[]::new));
        assertThat(job.waitFor()).as(log(name)).isZero();
    }

    private Process start(String name, String mainClass, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                HOME.resolve("jars") + "/*",
                "org.apache.spark.deploy." + mainClass));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_HOSTNAME",
                        "127.0.0.1",
                        "SPARK_LOCAL_DIRS",
                        folder.toString()));
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }

    private void awaitLine(String name, String text) throws Exception {
        while (!log(name).contains(text)) {
            assertThat(processes).as(log(name)).allMatch(Process::isAlive);
            Thread.sleep(100);
        }
    }

    private String log(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"));
    }

    private static String freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return String.valueOf(socket.getLocalPort());
        }
    }
}
