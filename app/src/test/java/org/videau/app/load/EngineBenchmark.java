package org.videau.app.load;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Install;
import org.videau.app.journey.Api;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Server;
import org.videau.app.play.FinishedGames;
import org.videau.app.play.Level;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.app.play.Seats;
import org.videau.rules.match.MatchOptions;

/** Results entered in a quiet club, and with ten analyses queued and ten games against the expert, by turns. */
class EngineBenchmark {
    private static final int AT_ONCE = 10;
    private static final int TO_ANALYSE = 120;
    private static final int RESULTS = 60;
    private static final int RESULT_EVERY_MILLIS = 500;
    private static final int MOVE_EVERY_MILLIS = 500;

    /** After these it is the computer's turn. */
    private static final Set<String> HANDING_OVER = Set.of("Confirm", "Pass the turn", "Take");

    private final Queue<String> finished = new ConcurrentLinkedQueue<>();
    private final List<String> seats = new ArrayList<>();

    @Test
    void aResultDoesNotWaitForTheEngine(@TempDir Path folder) throws Exception {
        prepare(folder);
        try (RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED).start()) {
            Api api = new Api(app);
            List<Seat> players = new ArrayList<>();
            for (String route : seats) {
                players.add(new Seat(new Page(app, route, "en", page -> {}).withPush()));
            }
            for (String round : List.of("just after a start", "second round", "third round")) {
                System.out.printf("> %s%n> result, quiet: %s%n", round, enterResults(api));
                enterResultsUnderLoad(api, players);
            }
            System.out.println("> result, quiet: " + enterResults(api));
        }
    }

    private void enterResultsUnderLoad(Api api, List<Seat> players) throws Exception {
        Timings answers = new Timings();
        Timings analyses = new Timings();
        ScheduledExecutorService crowd = Executors.newScheduledThreadPool(2 * AT_ONCE);
        try {
            List<Future<?>> busy = new ArrayList<>();
            for (Seat seat : players) {
                busy.add(crowd.scheduleWithFixedDelay(
                        () -> seat.act((action, nanos) -> {
                            if (HANDING_OVER.contains(action)) {
                                answers.add(nanos);
                            }
                        }),
                        0,
                        MOVE_EVERY_MILLIS,
                        TimeUnit.MILLISECONDS));
                busy.add(crowd.scheduleWithFixedDelay(
                        () -> analyses.add(assertDoesNotThrow(() -> nanosToAnalyse(api.app(), finished.remove()))),
                        0,
                        1,
                        TimeUnit.MILLISECONDS));
            }
            System.out.println("> result, loaded: " + enterResults(api));
            assertThat(busy).as("nobody has failed, or run out of matches").noneMatch(Future::isDone);
        } finally {
            crowd.shutdown();
        }
        assertThat(crowd.awaitTermination(2, TimeUnit.MINUTES)).isTrue();
        System.out.printf("> the computer answers: %s%n> an analysis, with its wait: %s%n", answers, analyses);
    }

    private void prepare(Path folder) {
        try (Install install = Install.in(folder.resolve("videau-data"))) {
            IntStream.range(0, TO_ANALYSE)
                    .forEach(seed -> finished.add(
                            Seats.routeTo(FinishedGames.add(install, 7, seed)).replace("game/", "replay/game/")));
            for (int game = 0; game < AT_ONCE; game++) {
                LobbyService.Ticket seat = install.get(LobbyService.class)
                        .open(
                                MatchOptions.match(25).build(),
                                LobbyService.Opponent.COMPUTER,
                                Level.EXPERT,
                                "Ann",
                                "room");
                install.get(PlayService.class).addToDice(seat.game(), seat.key(), "value");
                seats.add(Seats.routeTo(seat));
            }
        }
    }

    private static Timings enterResults(Api api) throws Exception {
        String names =
                IntStream.range(0, 256).mapToObj(number -> "Player " + number).collect(joining("\n"));
        Deque<JsonNode> ready = new ArrayDeque<>(api.ready(api.started("knockout", 7, names)));
        return Timings.of(
                0,
                RESULTS,
                () -> {
                    Thread.sleep(RESULT_EVERY_MILLIS);
                    return 0;
                },
                () -> assertThat(api.win(ready.pop(), "a").status()).isEqualTo(200));
    }

    static long nanosToAnalyse(Server app, String route) throws IOException {
        long start = System.nanoTime();
        try (Page page = new Page(app, route, "en", changed -> {}).withPush()) {
            await().until(() -> page.count("How to read it") > 0);
        }
        return System.nanoTime() - start;
    }
}
