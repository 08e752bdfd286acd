package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;

/** What open ranking pages cost the desk, with ten years of a large club. The two cases take turns. */
class ReadersBenchmark {

    private static final int PAGES = 10;
    private static final int TURNS = 6;

    @Test
    void aResultWithAndWithoutRankingPages(@TempDir Path folder) throws Exception {
        TenYears.build(folder, 2000, 100_000);
        try (RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED).start()) {
            Api api = new Api(app);
            Timings alone = new Timings();
            Timings watched = new Timings();

            for (int turn = -2; turn < TURNS; turn++) {
                timeResults(api, turn < 0 ? new Timings() : alone);
                List<Watcher> pages = new ArrayList<>();
                Set<Watcher> refreshed = ConcurrentHashMap.newKeySet();
                while (pages.size() < PAGES) {
                    pages.add(new Watcher(app, "ranking", pages.size() % 2 == 0 ? "fr" : "en").live(refreshed::add));
                }
                refreshed.clear();
                assertThat(pages.get(0).count("href=\"player/")).isEqualTo(200);
                timeResults(api, turn < 0 ? new Timings() : watched);
                await().until(() -> pages.stream().allMatch(refreshed::contains));
                pages.forEach(Watcher::close);
                // The server learns that they have gone as it sends them these.
                timeResults(api, new Timings());
            }
            System.out.printf(
                    "> no page open: %s%n> %d ranking pages open: %s%n> ratio of the medians: %.2f%n",
                    alone, PAGES, watched, watched.percentile(50) / alone.percentile(50));
        }
    }

    /** Back to back. */
    private static void timeResults(Api api, Timings timings) throws Exception {
        for (JsonNode match : api.ready(api.started("knockout", 7, Crowd.names(128)))) {
            long start = System.nanoTime();
            assertThat(api.win(match, "a").status()).isEqualTo(200);
            timings.add(System.nanoTime() - start);
        }
    }
}
