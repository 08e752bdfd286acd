package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.function.ThrowingConsumer;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;

/** Ten years of a large club, beside a tenth of it. */
class HistoryBenchmark {

    private static final int WARM_UPS = 150;
    private static final int RUNS = 60;

    @Test
    void aResultAndThePagesAfterItCostTheSame(@TempDir Path folder) throws Exception {
        try (RunningApp tenth = started(folder.resolve("tenth"), 200, 10_000);
                RunningApp whole = started(folder.resolve("whole"), 2000, 100_000)) {
            List<Desk> desks = List.of(new Desk(tenth), new Desk(whole));
            inTurn("a result", desks, desk -> {}, Desk::enterAResult);
            // A result comes before each page, so that none finds the ratings ready.
            inTurn(
                    "the ranking",
                    desks,
                    Desk::enterAResult,
                    desk -> assertThat(new Watcher(desk.app(), "ranking", "fr").count("href=\"player/"))
                            .isEqualTo(200));
            inTurn(
                    "a player's page",
                    desks,
                    Desk::enterAResult,
                    desk -> assertThat(open(desk.app(), "player/7").count("href=\"tournaments/"))
                            .isPositive());
            for (RunningApp app : List.of(tenth, whole)) {
                for (String route : List.of("", "tournaments", "seasons")) {
                    System.out.println("> /" + route + ": " + Timings.of(2, 5, () -> 0, () -> open(app, route)));
                }
                app.stop();
                timeTheCommands(app, app.data("").getParent());
            }
        }
    }

    private record Desk(RunningApp app, Deque<JsonNode> ready) {
        Desk(RunningApp app) {
            this(app, new ArrayDeque<>());
        }

        void haveAMatchReady() throws Exception {
            if (ready.isEmpty()) {
                ready.addAll(new Api(app).ready(new Api(app).started("knockout", 7, Crowd.names(128))));
            }
        }

        void enterAResult() throws Exception {
            assertThat(new Api(app).win(ready.pop(), "a").status()).isEqualTo(200);
        }
    }

    private static void inTurn(
            String what, List<Desk> desks, ThrowingConsumer<Desk> before, ThrowingConsumer<Desk> timed)
            throws Exception {
        List<Timings> times = List.of(new Timings(), new Timings());
        for (int run = -WARM_UPS; run < RUNS; run++) {
            for (int club = 0; club < desks.size(); club++) {
                desks.get(club).haveAMatchReady();
                before.accept(desks.get(club));
                long start = System.nanoTime();
                timed.accept(desks.get(club));
                (run < 0 ? new Timings() : times.get(club)).add(System.nanoTime() - start);
            }
        }
        System.out.printf(
                "> %s: %s; then %s; ratio of the medians %.2f%n",
                what,
                times.get(0),
                times.get(1),
                times.get(1).percentile(50) / times.get(0).percentile(50));
    }

    private static RunningApp started(Path folder, int players, int matches) throws Exception {
        TenYears.build(folder, players, matches);
        RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED);
        System.out.printf(
                "> %d players, %d matches%n> first page: %s%n",
                players, matches, Timings.of(0, 1, () -> stopped(app), () -> open(app.start(), "")));
        System.out.printf("> file after a start: %d KB%n", Files.size(app.data("videau.mv.db")) >> 10);
        return app;
    }

    private static RunningApp stopped(RunningApp app) throws InterruptedException {
        app.close();
        return app;
    }

    /** All three requests that a new visitor's browser makes for a screen. */
    private static Page open(RunningApp app, String route) throws IOException {
        Page page = new Page(app, route, "fr", changed -> {});
        assertThat(page.count("class=\"list-row") + page.count("<table") + page.count("class=\"empty"))
                .isPositive();
        return page;
    }

    private static void timeTheCommands(RunningApp app, Path folder) throws Exception {
        System.out.println("> site command: " + Timings.of(0, 1, () -> 0, () -> app.runToExit(0, "--site=site.zip")));
        System.out.printf("> site: %d KB%n", Files.size(folder.resolve("site.zip")) >> 10);
        System.out.println(
                "> backup command: " + Timings.of(0, 1, () -> 0, () -> app.runToExit(0, "--backup=club.zip")));
        System.out.printf("> backup: %d KB%n", Files.size(folder.resolve("club.zip")) >> 10);
        System.out.println(
                "> restore command: " + Timings.of(0, 1, () -> 0, () -> app.runToExit(0, "--restore=club.zip")));
    }
}
