package org.videau.app.load;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Screen;

/** A 128-player open and those who only watch it, in a 512 MB heap. {@code -Dvideau.test.earlier=JAR} has 1.1.0 take turns with it. */
class SpectatorsBenchmark {
    private static final Optional<Path> EARLIER =
            Optional.ofNullable(System.getProperty("videau.test.earlier")).map(Path::of);
    private static final int TURNS = 2;
    private static final int RESULTS = 60;

    @TempDir
    private Path folder;

    @Test
    void twoHundredPages() throws Exception {
        for (int turn = 0; turn < TURNS; turn++) {
            for (Path jar : jars()) {
                try (RunningApp app = start(jar)) {
                    System.out.printf("> %s, 200 pages: %s%n", jar, watch(app, 200, jar.equals(RunningApp.JAR)));
                }
            }
        }
    }

    @Test
    void threeThousandPages() throws Exception {
        try (RunningApp app = start(RunningApp.JAR)) {
            System.out.println("> 3,000 pages: " + watch(app, 3000, true));
        }
    }

    /** Lighthouse's slow phone: a quarter of the processor, 1.6 Mbit/s and 150 ms. Each visitor has an empty cache. */
    @Test
    void aFirstBracketOnASlowPhone() throws Exception {
        for (int turn = 0; turn < TURNS; turn++) {
            for (Path jar : jars()) {
                try (RunningApp app = start(jar)) {
                    String bracket = app.url(open(app));
                    Timings firstMatch = new Timings();
                    for (int visitor = -2; visitor < 5; visitor++) {
                        (visitor < 0 ? new Timings() : firstMatch).add(nanosToTheFirstMatch(bracket));
                    }
                    System.out.printf("> %s, a first bracket: %s%n", jar, firstMatch);
                }
            }
        }
    }

    private static long nanosToTheFirstMatch(String bracket) {
        try (Chromium chromium = new Chromium()) {
            Screen phone = chromium.phone("fr");
            CDPSession browser = phone.page().context().newCDPSession(phone.page());
            browser.send("Network.enable");
            browser.send(
                    "Network.emulateNetworkConditions",
                    JsonParser.parseString(
                                    "{offline: false, latency: 150, downloadThroughput: 200000, uploadThroughput: 93750}")
                            .getAsJsonObject());
            browser.send(
                    "Emulation.setCPUThrottlingRate",
                    JsonParser.parseString("{rate: 4}").getAsJsonObject());

            long start = System.nanoTime();
            phone.page().navigate(bracket);
            phone.page().waitForFunction("document.querySelector('.match.ready')?.checkVisibility()");
            return System.nanoTime() - start;
        }
    }

    private static String watch(RunningApp app, int spectators, boolean plain) throws Exception {
        String tournament = open(app);
        long before = app.liveMegabytes();
        Arrivals results = new Arrivals(0);
        List<Shown> pages = new ArrayList<>();
        for (int index = 0; index < spectators; index++) {
            String language = index % 4 == 0 ? "en" : "fr";
            pages.add(
                    plain
                            ? new Watcher(app, tournament, language).live(results.listener())
                            : new Page(app, tournament, language, results.listener()).withPush());
        }
        results.enter(new Api(app), tournament, RESULTS);
        String figures = "on a page %s; saved %s; %d characters a result; live heap %d MB, from %d"
                .formatted(
                        results.delays,
                        results.saves,
                        pages.get(1).pushedCharacters() / RESULTS,
                        app.liveMegabytes(),
                        before);
        for (Shown page : pages) {
            page.close();
        }
        return figures;
    }

    private static String open(RunningApp app) throws Exception {
        return new Api(app).started("consolation", 7, Crowd.names(128));
    }

    private static List<Path> jars() {
        return Stream.concat(EARLIER.stream(), Stream.of(RunningApp.JAR)).toList();
    }

    private RunningApp start(Path jar) throws Exception {
        return new RunningApp(
                        Files.createTempDirectory(folder, ""),
                        "-Xmx512m",
                        "-XX:+ExitOnOutOfMemoryError",
                        RunningApp.AS_SHIPPED)
                .of(jar)
                .start();
    }
}
