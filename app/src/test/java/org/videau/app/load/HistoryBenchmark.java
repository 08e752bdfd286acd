package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.function.ThrowingConsumer;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.record.Career;
import org.videau.app.record.RankingService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.season.Scoring;
import org.videau.rules.tournament.Format;

/** Ten years of a large club, beside a tenth of it. */
class HistoryBenchmark {
    private static final int FIELD = 26;

    private static final int WARM_UPS = 100;
    private static final int RUNS = 100;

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
            for (String route : List.of("player/7", "", "tournaments")) {
                inTurn(
                        "/" + route,
                        desks,
                        Desk::enterAResult,
                        desk -> assertThat(open(desk.app(), route).count("href=\"tournaments/"))
                                .isPositive());
            }
            for (RunningApp app : List.of(tenth, whole)) {
                System.out.println("> seasons: "
                        + Timings.of(
                                1,
                                5,
                                () -> 0,
                                () -> assertThat(open(app, "seasons").count("href=\"player/"))
                                        .isPositive()));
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
        build(folder, players, matches);
        RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED);
        System.out.printf(
                "> %d players, %d matches%n> first page: %s%n",
                players, matches, Timings.of(0, 3, () -> stopped(app), () -> open(app.start(), "")));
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

    /** Through the real services, with one write an event. */
    private static void build(Path folder, int players, int matches) {
        try (Install install = Install.in(folder.resolve("videau-data"), "--videau.backup.automatic=false")) {
            Club club = install.get(Club.class);
            Writes writes = install.get(Writes.class);
            List<Player> members = install.get(PlayerService.class)
                    .findOrAdd(
                            ORGANISER,
                            Stream.generate(Club::newcomer).limit(players).toList());
            SeededRandom random = new SeededRandom(1);
            int events = matches / (FIELD - 1);
            LocalDate today = LocalDate.now();
            for (int index = 0; index < events; index++) {
                EventDetails details = EventDetails.clubNight(
                        "Night " + index, today.minusDays(2 + 3650L * (events - index) / events));
                writes.run(ORGANISER, Right.ORGANISE, () -> {
                    EventId id = club.tournaments()
                            .create(ORGANISER, details, Format.KNOCKOUT.settings(7))
                            .id();
                    club.entries().enter(ORGANISER, id, random.shuffled(members).subList(0, FIELD));
                    club.playOut(club.tournaments().draw(ORGANISER, id));
                });
            }
            install.get(SeasonService.class)
                    .save(ORGANISER, new Season(SeasonId.NONE, "This year", today.minusYears(1), today, Scoring.USUAL));
            assertThat(install.get(RankingService.class).ranking().stream()
                            .mapToInt(Career::wins)
                            .sum())
                    .isEqualTo(matches);
        }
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
