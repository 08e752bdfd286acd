package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayIT {

    @Test
    void aTournamentMatchIsPlayedOnTheBoardAcrossAReloadAndARestart(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Api api = new Api(app);
            String tournament = api.started("knockout", 2, "Zoé Roux\nLoïc Marchand");
            Screen desk = chromium.laptop("en-GB").createOrganiser(app).follow("Attendance");
            List<BoardPlayer> players = new ArrayList<>();
            for (int seat = 0; seat < 2; seat++) {
                desk.page().getByText("Personal link").nth(seat).click();
                String link = URI.create(desk.page().locator(".copyable").textContent())
                        .getPath()
                        .substring(1);
                desk.press("Close");
                players.add(new BoardPlayer(calm(chromium.laptop("en-GB"))
                        .open(app.url(link))
                        .press("on screen")
                        .sees("Match to 2")));
            }
            Screen watcher = calm(chromium.laptop("fr-FR"))
                    .open(app.url(tournament))
                    .tab("Parties")
                    .follow("Regarder");
            players.forEach(player -> player.screen().sees("Throw one die"));

            playUntil(players, () -> players.get(0).version() > 25);
            watcher.shoot("game-watched");
            players.get(0).screen().shoot("game");
            Object before = players.get(0).view();
            players.get(0).screen().page().reload();
            players.get(0).catchUp(0);
            assertThat(players.get(0).view()).isEqualTo(before);
            app.kill();
            app.start();
            players.forEach(player ->
                    player.screen().open(player.screen().page().url()).page().waitForSelector("videau-board svg"));
            assertThat(players.get(0).view()).isEqualTo(before);

            playUntil(players, () -> players.get(0).offers("Double"));
            players.get(0).screen().press("Double");
            players.get(1).screen().sees("doubles to 2").press("Take");
            playUntil(players, players.get(0)::hasFinished);
            watcher.sees("remporte le match");
            assertThat(api.get(tournament).get("status").asText()).isEqualTo("finished");
            checkRecords(players.get(0).screen(), folder);
        }
    }

    @Test
    void aSalonGameOnAPhoneIsPlayedByTapKeyboardAndDrag(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Screen phone = chromium.phone("fr-FR").open(app.url("play")).shoot("lobby");
            phone.expect("main vaadin-checkbox, main vaadin-integer-field, main vaadin-select, main vaadin-details")
                    .hasCount(0);
            BoardPlayer player = new BoardPlayer(phone.press("Commencer").sees("Lancer un dé"));
            playUntil(
                    List.of(player), () -> phone.page().locator(".area.source").count() > 0 && player.version() > 8);
            int version = player.version();
            phone.page().locator(".area.source").first().focus();
            phone.page().keyboard().press("Enter");
            phone.expect(".area.target:focus").hasCount(1);
            phone.shoot("game-phone").page().keyboard().press("Enter");
            player.catchUp(version + 1);
            calm(phone)
                    .press("Reprendre")
                    .page()
                    .locator(".area.source")
                    .first()
                    .hover();
            phone.page().mouse().down();
            phone.page().mouse().move(1, 1);
            phone.page().locator(".area.target").first().hover();
            phone.page().mouse().up();
            player.catchUp(version + 3);
            phone.page().setViewportSize(740, 360);
            phone.shoot("game-phone-sideways")
                    .expect("videau-board")
                    .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
            phone.expect("videau-board .cube").hasCount(0);
        }
    }

    private static Screen calm(Screen screen) {
        screen.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        return screen;
    }

    private static void playUntil(List<BoardPlayer> players, BooleanSupplier done) {
        int turn = 0;
        for (int steps = 0; !done.getAsBoolean(); steps++) {
            assertThat(steps).as("the game is stuck").isLessThan(3000);
            int version = players.get(turn).version();
            turn = players.get(turn).act() ? turn : (turn + 1) % players.size();
            players.get(turn).catchUp(version);
        }
        int version = players.stream().mapToInt(BoardPlayer::version).max().orElseThrow();
        players.forEach(player -> player.catchUp(version));
    }

    private static void checkRecords(Screen screen, Path folder) throws Exception {
        String game = screen.page().url();
        screen.follow("Replay").press("Next").press("Next").shoot("replay");
        Path transcript = download(screen, "Download as .mat", folder);
        assertThat(Files.readString(transcript)).contains("*", " 25/", "Doubles => 2", "/0");
        assertThat(simulator("replay", transcript)).isZero();

        screen.open(game).follow("Check the dice").sees("follow from").shoot("dice");
        Path proof = download(screen, "Download the proof", folder);
        assertThat(simulator("check-dice", proof)).isZero();
        String altered = Pattern.compile("rolls: (\\d)")
                .matcher(Files.readString(proof))
                .replaceFirst(first -> "rolls: " + (Integer.parseInt(first.group(1)) % 6 + 1));
        assertThat(simulator("check-dice", Files.writeString(proof, altered))).isEqualTo(1);
        screen.type("Proof", altered).press("Check").sees("Roll 1 was");
    }

    private static Path download(Screen screen, String link, Path folder) {
        Download download = screen.page().waitForDownload(() -> screen.follow(link));
        download.saveAs(folder.resolve(download.suggestedFilename()));
        return folder.resolve(download.suggestedFilename());
    }

    private static int simulator(String command, Path file) throws Exception {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        "../simulator/target/videau-sim.jar",
                        command,
                        file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
