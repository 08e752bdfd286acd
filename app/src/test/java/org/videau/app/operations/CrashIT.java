package org.videau.app.operations;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.RunningApp;

/** Kills the packaged jar at random moments while results, boards, payments and imports are written. The {@code crash} profile does it 50 times. */
class CrashIT {
    private static final int KILLS = Integer.getInteger("videau.test.kills", 3);
    private static final long SEED = Long.getLong("videau.test.seed", 1);

    @Test
    void nothingAcknowledgedIsLost(@TempDir Path folder) throws Exception {
        Random random = new Random(SEED);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (RunningApp app = new RunningApp(folder, "--videau.backup.every=1s").start()) {
            Api api = new Api(app);
            List<CrashWriter> writers = List.of(
                    new CrashWriter.Results(),
                    new CrashWriter.Boards(),
                    new CrashWriter.Payments(api),
                    new CrashWriter.Imports());
            for (int kill = 1; kill <= KILLS; kill++) {
                Map<CrashWriter, Integer> before =
                        writers.stream().collect(toMap(writer -> writer, CrashWriter::acknowledged));
                List<Future<Object>> writing = writers.stream()
                        .map(writer -> threads.submit(() -> writeUntilKilled(api, writer)))
                        .toList();
                await().until(() -> writing.stream().anyMatch(Future::isDone)
                        || writers.stream().allMatch(writer -> writer.acknowledged() > before.get(writer)));
                Thread.sleep(random.nextInt(3000));
                app.kill();
                for (Future<Object> writer : writing) {
                    assertThatThrownBy(writer::get).hasCauseInstanceOf(IOException.class);
                }
                if (kill % 3 == 0) {
                    // The recovery itself may be cut short.
                    app.launch();
                    Thread.sleep(random.nextInt(8000));
                    app.kill();
                }
                app.start();
                audit(api, writers);
            }
            app.stop();
            auditHistory(app);
            System.out.printf(
                    "> %d kills with seed %d kept all that was acknowledged: %s%n",
                    KILLS,
                    SEED,
                    writers.stream()
                            .map(writer -> writer.getClass().getSimpleName() + " " + writer.acknowledged())
                            .toList());
        } finally {
            threads.shutdownNow();
        }
    }

    private static Object writeUntilKilled(Api api, CrashWriter writer) throws IOException, InterruptedException {
        while (true) {
            writer.writeSome(api);
        }
    }

    private static void audit(Api api, List<CrashWriter> writers) throws IOException, InterruptedException {
        int rated = 0;
        for (CrashWriter writer : writers) {
            rated += writer.audit(api);
        }
        assertThat(api.get("ratings").findValues("wins").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(rated);
    }

    /** A fact and its line of history are written together, so a torn transaction would show in these counts. A round that follows by itself has a line, and no version of its own. */
    private static void auditHistory(RunningApp app) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:h2:" + app.data("videau") + ";DATABASE_TO_LOWER=TRUE", "videau", "");
                ResultSet torn = database.createStatement().executeQuery("""
                        select id from tournament t
                        where name = 'Open' and (version <> (select count(*) from history where tournament_id = t.id and note not like '%history.step%')
                           or (select count(*) from fixture where tournament_id = t.id and result_kind is not null)
                           <> (select count(*) from history where tournament_id = t.id and note like '%history.result%'))
                        """)) {
            assertThat(torn.next()).isFalse();
        }
    }
}
