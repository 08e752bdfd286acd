package org.videau.app.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;

/** Kills the packaged jar at random moments while three scorekeepers write. The {@code crash} profile does it 50 times. */
class CrashIT {
    private static final int KILLS = Integer.getInteger("videau.test.kills", 3);
    private static final long SEED = Long.getLong("videau.test.seed", 1);
    private static final List<String> FORMATS = List.of("swiss-knockout", "double-elimination", "last-chance");

    /** The winner of each match whose result the server has acknowledged. */
    private final Map<Long, Integer> acknowledged = new ConcurrentHashMap<>();

    private final Map<String, String> current = new ConcurrentHashMap<>();

    @Test
    void noAcknowledgedResultIsLost(@TempDir Path folder) throws Exception {
        Random random = new Random(SEED);
        ExecutorService scorekeepers = Executors.newFixedThreadPool(FORMATS.size());
        try (RunningApp app = new RunningApp(folder, "--videau.backup.every=1s").start()) {
            Api api = new Api(app);
            for (int kill = 1; kill <= KILLS; kill++) {
                int before = acknowledged.size();
                List<Future<Object>> writing = FORMATS.stream()
                        .map(format -> scorekeepers.submit(() -> writeUntilKilled(api, format)))
                        .toList();
                await().atMost(Duration.ofMinutes(1)).until(() -> acknowledged.size() > before);
                Thread.sleep(random.nextInt(3000));
                app.kill();
                for (Future<Object> scorekeeper : writing) {
                    assertThatThrownBy(scorekeeper::get).hasCauseInstanceOf(IOException.class);
                }
                if (kill % 3 == 0) {
                    // The recovery itself may be cut short.
                    app.launch();
                    Thread.sleep(random.nextInt(8000));
                    app.kill();
                }
                app.start();
                audit(api);
            }
            app.stop();
            auditHistory(app);
            System.out.printf(
                    "> %d kills with seed %d: all %d acknowledged results were kept%n",
                    KILLS, SEED, acknowledged.size());
        } finally {
            scorekeepers.shutdownNow();
        }
    }

    private Object writeUntilKilled(Api api, String format) throws IOException, InterruptedException {
        while (true) {
            List<JsonNode> ready = current.containsKey(format) ? api.ready(current.get(format)) : List.of();
            if (ready.isEmpty()) {
                current.put(format, api.started(format, 5, Crowd.names(29)));
            }
            for (JsonNode match : ready) {
                String side = match.get("id").asLong() % 3 == 0 ? "a" : "b";
                assertThat(api.win(match, side).status()).isEqualTo(200);
                acknowledged.put(match.get("id").asLong(), match.get(side).asInt());
            }
        }
    }

    private void audit(Api api) throws IOException, InterruptedException {
        Map<Long, Integer> stored = new HashMap<>();
        for (JsonNode summary : api.get("tournaments")) {
            JsonNode tournament = api.get("tournaments/" + summary.get("id"));
            assertThat(tournament.get("status")).isEqualTo(summary.get("status"));
            assertThat(tournament.get("entries").size())
                    .as("a roster is whole or absent")
                    .isIn(0, 29);
            assertThat(tournament.get("matches").findValuesAsText("state").contains("ready"))
                    .as("a running tournament can go on")
                    .isEqualTo(summary.get("status").asText().equals("running"));
            for (JsonNode match : tournament.get("matches")) {
                if (match.get("state").asText().equals("done")) {
                    assertThat(match.get("winner").asInt())
                            .isIn(match.get("a").asInt(), match.get("b").asInt());
                    stored.put(match.get("id").asLong(), match.get("winner").asInt());
                }
            }
        }
        assertThat(stored).containsAllEntriesOf(acknowledged);
        assertThat(api.get("ratings").findValues("wins").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(stored.size());
    }

    /** A fact and its line of history are written together, so a torn transaction would show in these counts. */
    private static void auditHistory(RunningApp app) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:h2:" + app.data("videau") + ";DATABASE_TO_LOWER=TRUE", "videau", "");
                ResultSet torn = database.createStatement().executeQuery("""
                        select id from tournament t
                        where version <> (select count(*) from history where tournament_id = t.id)
                           or (select count(*) from fixture where tournament_id = t.id and result_kind is not null)
                           <> (select count(*) from history where tournament_id = t.id and note like '%history.result%')
                        """)) {
            assertThat(torn.next()).isFalse();
        }
    }
}
