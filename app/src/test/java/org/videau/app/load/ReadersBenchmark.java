package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.videau.app.Club.ORGANISER;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;
import org.videau.app.record.MatchListService;

/** What open ranking pages cost the desk, with ten years of a large club. The two cases take turns. */
class ReadersBenchmark {
    private static final int EVENTS = 4000;
    private static final int FIELD = 26;
    private static final int PLAYERS = 2000;
    private static final int PAGES = 10;
    private static final int TURNS = 6;

    @Test
    void aResultWithAndWithoutRankingPages(@TempDir Path folder) throws Exception {
        build(folder);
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
                await().atMost(Duration.ofSeconds(30))
                        .until(() -> pages.stream().allMatch(refreshed::contains));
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

    /** One night is played through the services, and copied to earlier days with other players. */
    private static void build(Path folder) {
        try (Install install = Install.in(folder.resolve("videau-data"), "--videau.backup.automatic=false")) {
            Club club = install.get(Club.class);
            club.playOut(club.knockout(FIELD));
            club.players()
                    .findOrAdd(
                            ORGANISER,
                            Stream.generate(Club::newcomer)
                                    .limit(PLAYERS - FIELD)
                                    .toList());
            String copies = " from %s, system_range(2, " + EVENTS + ") as copy (n) where %s = 1";
            String fixture =
                    "number, flight, round, group_number, a_feed, a_source, b_feed, b_source, a_head_start, b_head_start, version, result_kind, a_entry, b_entry, winner_entry, a_score, b_score, match_length, played_at";
            install.sql()
                    .update(
                            "insert into tournament (id, name, held_on, settings, planned, seed, rules, standalone, status, version)"
                                    + " select n, name, dateadd(day, -n, held_on), settings, planned, seed, rules, standalone, status, version"
                                    + copies.formatted("tournament", "id"));
            install.sql()
                    .update("insert into entry (tournament_id, number, player_id, rating, seed, status, excused_rounds)"
                            + " select n, number, 1 + mod(n * 37 + number * 71, " + PLAYERS
                            + "), rating, seed, status, excused_rounds" + copies.formatted("entry", "tournament_id"));
            install.sql()
                    .update("insert into fixture (tournament_id, " + fixture + ") select n, " + fixture
                            + copies.formatted("fixture", "tournament_id"));
            install.sql().update("alter table tournament alter column id restart with " + (EVENTS + 1));
            install.get(Writes.class)
                    .runWithoutActor(() -> install.get(Writes.class).announce(new RowsRewritten()));
            assertThat(install.get(MatchListService.class).all()).hasSize(100_000);
        }
    }
}
