package org.videau.app.load;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Screen;
import org.videau.rules.tournament.Tournament;

/** Thousands of views of the largest bracket and of its print page, never closed, in a 512 MB heap. */
class SpectatorsBenchmark {
    private static final int VIEWS = 5000;
    private static final int RESULTS = 60;
    private static final int AT_ONCE = 4;

    @Test
    void anotherTournamentGoesOnAndTheDeskStaysLive(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(
                                folder, "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", RunningApp.AS_SHIPPED)
                        .start()) {
            Api api = new Api(app);
            String largest = api.started(
                    "knockout",
                    5,
                    IntStream.rangeClosed(1, Tournament.MAX_ENTRIES)
                            .mapToObj(number -> "Player number " + number)
                            .collect(joining("\n")));
            Screen desk = chromium.laptop("en").createOrganiser(app).open(app.url("desk"));
            desk.page().evaluate("window.neverReloaded = true");
            enterResults(api);
            enterResults(api);
            Timings quiet = enterResults(api);
            long before = app.liveMegabytes();

            view(app, largest);
            Timings crowded = enterResults(api);

            System.out.printf(
                    "> a result, quiet: %s%n> a result, after %d views: %s%n> live heap: %d MB before, %d MB after%n",
                    quiet, VIEWS, crowded, before, app.liveMegabytes());
            System.out.printf(
                    "> crowded against quiet, medians: %.2f (the target is 2 at most)%n",
                    crowded.percentile(50) / quiet.percentile(50));
            api.playOut(api.started("knockout", 5, "Last Winner\nLast Loser"));
            desk.expect(".winners a[title^='Last']").hasCount(1);
            assertThat(desk.page().evaluate("window.neverReloaded")).isEqualTo(true);
        }
    }

    /** One page in five keeps its WebSocket open as well. */
    private static void view(RunningApp app, String tournament) throws Exception {
        HttpClient printer = HttpClient.newHttpClient();
        HttpRequest print = HttpRequest.newBuilder(
                        URI.create(app.url(tournament.replace("tournaments", "print") + "/bracket")))
                .build();
        ExecutorService visitors = Executors.newFixedThreadPool(AT_ONCE);
        try {
            for (Future<Integer> view : visitors.invokeAll(IntStream.range(0, VIEWS)
                    .<Callable<Integer>>mapToObj(index -> () -> {
                        Page page = new Page(app, tournament, index % 2 == 0 ? "en" : "fr", changed -> {});
                        assertThat(page.count("Player number 1024")).isPositive();
                        page.forget();
                        if (index % 5 == 0) {
                            page.withPush();
                        }
                        return printer.send(print, HttpResponse.BodyHandlers.discarding())
                                .statusCode();
                    })
                    .toList())) {
                assertThat(view.get()).isEqualTo(200);
            }
        } finally {
            visitors.shutdownNow();
        }
    }

    private static Timings enterResults(Api api) throws Exception {
        Timings timings = new Timings();
        String other = api.started("knockout", 5, Crowd.names(RESULTS + 1));
        for (int result = 0; result < RESULTS; result++) {
            JsonNode match = api.ready(other).get(0);
            long start = System.nanoTime();
            assertThat(api.win(match, "a").status()).isEqualTo(200);
            timings.add(System.nanoTime() - start);
            Thread.sleep(200);
        }
        return timings;
    }
}
