package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;

class PlayIT {

    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final String SIMULATOR = "../simulator/target/videau-sim.jar";

    @Test
    void aTournamentMatchIsPlayedOnTheBoardAcrossAReloadAndARestart(@TempDir Path folder) throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Api api = new Api(app);
            String tournament = api.started("knockout", 2, "Zoé Roux\nLoïc Marchand");
            Screen desk = chromium.laptop("en-GB").createOrganiser(app).follow("Attendance");
            Traffic traffic = new Traffic();
            List<BoardPlayer> players = new ArrayList<>();
            for (int seat = 0; seat < 2; seat++) {
                desk.page().getByText("Personal link").nth(seat).click();
                String link = URI.create(desk.page().locator(".copyable").textContent())
                        .getPath()
                        .substring(1);
                desk.press("Close");
                players.add(new BoardPlayer(calm(traffic.of(chromium.laptop("en-GB")))
                        .open(app.url(link))
                        .press("on screen")
                        .sees("Match to 2")));
            }
            Screen watcher = calm(traffic.of(chromium.laptop("fr-FR")))
                    .open(app.url(tournament))
                    .tab("Parties")
                    .follow("Regarder");
            players.forEach(player -> player.screen().sees("Throw one die"));
            fixTheDice(app);

            playUntil(players, () -> players.get(0).version() > 25);
            watcher.shoot("game-watched");
            players.get(0).screen().shoot("game");
            Object before = players.get(0).view();
            players.get(0).screen().page().reload();
            players.get(0).catchUp(0);
            assertThat(players.get(0).view()).isEqualTo(before);
            app.crashAndRestart();
            players.forEach(player ->
                    player.screen().open(player.screen().page().url()).page().waitForSelector("videau-board svg"));
            assertThat(players.get(0).view()).isEqualTo(before);

            playUntil(players, () -> players.get(0).offers("Double"));
            players.get(0).screen().press("Double");
            players.get(1).screen().sees("doubles to 2").press("Take");
            playUntil(players, players.get(0)::hasFinished);
            watcher.sees("remporte le match");
            assertThat(api.get(tournament).get("status").asText()).isEqualTo("finished");
            assertThat(traffic.size()).isGreaterThan(100);
            assertThat(traffic.evaluations()).as("sent during the match").isEmpty();
            checkRecords(players.get(0).screen(), folder);
            assertThat(traffic.evaluations()).as("sent with the analysis").contains("Error rate", "advice");
        }
    }

    @Test
    void aSalonGameOnAPhoneIsPlayedByTapKeyboardAndDrag() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Screen phone = chromium.phone("fr-FR").open(app.url("play")).shoot("lobby");
            phone.expect("main vaadin-checkbox, main vaadin-integer-field, main vaadin-select, main vaadin-details")
                    .hasCount(0);
            BoardPlayer player = new BoardPlayer(phone.press("Commencer").sees("Lancer un dé"));
            // With several checkers to choose from, since a forced move plays itself.
            playUntil(
                    List.of(player), () -> phone.page().locator(".area.source").count() > 2 && player.version() > 8);
            int version = player.version();
            phone.page().locator(".area.source").first().press("Enter");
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
            phone.press("Reprendre").page().locator(".area.source").first().tap();
            player.catchUp(version + 5);

            phone.page().setViewportSize(740, 360);
            phone.shoot("game-phone-sideways")
                    .expect("videau-board")
                    .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
            phone.expect("videau-board .cube").hasCount(0);
        }
    }

    /** Once both browsers have added their value, and before the first throw. */
    private static void fixTheDice(EmbeddedApp app) {
        Writes writes = app.get(Writes.class);
        writes.runWithoutActor(() -> {
            app.sql().update("update game set dice_seed = 'seed-1'");
            app.sql().update("update game_seat set dice_value = 'value'");
            writes.announce(new RowsRewritten());
        });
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
        Path transcript = checkAnalysis(screen, folder);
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

    /** Returns the transcript, in which the simulator finds the same figures. */
    private static Path checkAnalysis(Screen screen, Path folder) throws Exception {
        screen.follow("See the analysis").sees("Worth another look").shoot("analysis");
        List<String> figures =
                screen.page().locator(".summary tbody td:not(:first-child)").allTextContents();
        Locator worst = screen.page().locator(".summary button.list-row").first();
        String loss = worst.locator(".tag").textContent();
        screen.tap(worst).expect(".moves [aria-current]").containsText(loss);
        screen.shoot("analysis-blunder").expect(".advice >> nth=-1").isVisible();
        screen.expect("videau-board").isInViewport();
        screen.page().locator(".stepper input").fill("0");
        screen.expect(".moves .move >> nth=0").hasAttribute("aria-current", "step");
        screen.page().locator(".stepper input").press("ArrowRight");
        screen.expect(".moves .move >> nth=1").hasAttribute("aria-current", "step");
        Path transcript = download(screen.press("Next").press("Next").shoot("replay"), "Download as .mat", folder);

        screen.page().goBack();
        screen.sees("Worth another look")
                .open(URI.create(screen.page().url()).resolve("/replay").toString())
                .upload(transcript)
                .sees("Worth another look");
        screen.expect("nav a[href='./ranking'] >> nth=0").isVisible();
        JsonNode analysed = new ObjectMapper()
                .readTree(Programs.run(JAVA, "-jar", SIMULATOR, "analyse", "--json", "--errors", 0.08, transcript));
        for (int side = 0; side < 2; side++) {
            JsonNode player = analysed.get("players").get(side);
            assertThat(Double.parseDouble(figures.get(side)))
                    .isCloseTo(player.get("errorRate").asDouble(), within(0.0501));
            assertThat(Integer.parseInt(figures.get(4 + side)))
                    .isEqualTo(Collections.frequency(
                            analysed.get("errors").findValuesAsText("player"),
                            player.get("name").asText()));
            assertThat(Double.parseDouble(
                            figures.get(6 + side).replace('−', '-').replace("%", "")))
                    .isCloseTo(100 * player.get("luck").asDouble(), within(0.501));
        }
        assertThat(loss)
                .isEqualTo(String.format(
                        Locale.ROOT,
                        "?? −%.3f",
                        analysed.get("errors").findValues("loss").stream()
                                .mapToDouble(JsonNode::asDouble)
                                .max()
                                .orElseThrow()));
        return transcript;
    }

    private static Path download(Screen screen, String link, Path folder) {
        Download download = screen.page().waitForDownload(() -> screen.follow(link));
        download.saveAs(folder.resolve(download.suggestedFilename()));
        return folder.resolve(download.suggestedFilename());
    }

    private static int simulator(String command, Path file) throws Exception {
        return new ProcessBuilder(
                        JAVA.toString(), "-XX:TieredStopAtLevel=1", "-jar", SIMULATOR, command, file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
