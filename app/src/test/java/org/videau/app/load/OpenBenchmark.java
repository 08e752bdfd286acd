package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;
import org.videau.app.people.PlayerDraft;
import org.videau.app.play.Level;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.app.play.Seats;
import org.videau.app.room.RoomService;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;

/** A 128-player event followed by 200 pages, while 20 games are played on 40 more. */
class OpenBenchmark {
    private static final int PAGES = 200;
    private static final int GAMES = 20;
    private static final int RESULTS = 60;

    private static final int MOVE_EVERY_MILLIS = 500;

    private final Timings moves = new Timings();

    @ParameterizedTest
    @CsvSource({"SWISS_KNOCKOUT, 256", "CONSOLATION, 0"})
    void everyResultReachesEveryPage(Format format, int alreadyPlayed, @TempDir Path folder) throws Exception {
        List<String> seats = prepare(folder, format, alreadyPlayed);
        ScheduledExecutorService players = Executors.newScheduledThreadPool(4);
        try (RunningApp app = new RunningApp(folder, "-Xmx512m", RunningApp.AS_SHIPPED).start()) {
            new Page(app, "", "fr", page -> {}).withPush().close();
            Arrivals results = new Arrivals(alreadyPlayed);
            long before = app.liveMegabytes();
            List<Shown> pages = new ArrayList<>();
            for (int index = 0; index < PAGES; index++) {
                pages.add(new Watcher(app, "tournaments/1", index % 4 == 0 ? "en" : "fr").live(results.listener()));
            }
            List<Future<?>> playing = new ArrayList<>();
            for (String seat : seats) {
                Page board = new Page(app, seat, "fr", page -> {}).withPush();
                pages.add(board);
                playing.add(players.scheduleWithFixedDelay(
                        () -> new Seat(board).act((label, nanos) -> moves.add(nanos)),
                        pages.size() * 37L % MOVE_EVERY_MILLIS,
                        MOVE_EVERY_MILLIS,
                        TimeUnit.MILLISECONDS));
            }

            results.enter(new Api(app), "tournaments/1", RESULTS);
            assertThat(playing).as("no player has failed").noneMatch(Future::isDone);
            players.shutdown();
            players.awaitTermination(1, TimeUnit.MINUTES);
            long during = app.liveMegabytes();
            long pushed = pages.get(1).pushedCharacters();
            for (Shown page : pages) {
                page.close();
            }

            System.out.printf(
                    "> %s%n> result on a page: %s%n> result saved: %s%n> move answered: %s%n",
                    format, results.delays, results.saves, moves);
            System.out.printf("> pushed to a page for a result: %d characters%n", pushed / RESULTS);
            System.out.printf("> live heap: %d MB before, %d MB with the pages%n", before, during);
            System.out.printf("> database file: %d KB%n", Files.size(app.data("videau.mv.db")) >> 10);
        } finally {
            players.shutdownNow();
        }
    }

    private static List<String> prepare(Path folder, Format format, int alreadyPlayed) {
        try (Install install = Install.in(folder.resolve("videau-data"))) {
            Club club = install.get(Club.class);
            EventId id = club.tournaments()
                    .create(
                            ORGANISER,
                            EventDetails.clubNight("Open", LocalDate.now()),
                            format.settings(7).withAutomaticRounds(true))
                    .id();
            club.entries()
                    .enterAll(
                            ORGANISER,
                            id,
                            Crowd.names(128)
                                    .lines()
                                    .map(name -> new PlayerDraft(name, "", null))
                                    .toList());
            install.get(RoomService.class).setTableCount(ORGANISER, 64);
            StoredTournament event = club.tournaments().draw(ORGANISER, id);
            for (int played = 0; played < alreadyPlayed; played++) {
                event = club.win(event, event.tournament().ready().get(0).id());
            }
            LobbyService lobby = install.get(LobbyService.class);
            List<String> seats = new ArrayList<>();
            for (int game = 0; game < GAMES; game++) {
                LobbyService.Ticket host = lobby.open(
                        MatchOptions.match(11).build(), LobbyService.Opponent.INVITED, Level.BEGINNER, "Ann", "room");
                for (LobbyService.Ticket seat : List.of(host, lobby.accept(host.game(), "Bob"))) {
                    install.get(PlayService.class).addToDice(seat.game(), seat.key(), "value");
                    seats.add(Seats.routeTo(seat));
                }
            }
            return seats;
        }
    }
}
