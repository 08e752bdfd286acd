package org.videau.app.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;

import com.google.gson.JsonObject;
import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ApplicationEventMulticaster;
import org.springframework.web.context.support.ServletRequestHandledEvent;
import org.videau.app.journey.Api;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.EmbeddedApp;
import org.videau.app.journey.Screen;

/** A hosted club, behind the Debian package's Caddy site. Only Linux has a second loopback address for a visitor. */
@EnabledOnOs(OS.LINUX)
class HostingIT {
    private static final String VISITOR = "127.0.0.2";

    @TempDir
    private Path folder;

    @Test
    void aClubNightOverHttps() throws Exception {
        try (Caddy caddy = new Caddy(folder)) {
            String link;
            try (EmbeddedApp app = EmbeddedApp.in(folder, "--videau.public-url=" + caddy.url(""));
                    Chromium chromium = new Chromium()) {
                caddy.startInFrontOf(app);
                Screen desk = trusting(chromium.laptop("en-GB")).createOrganiser(caddy);
                desk.page().context().clearCookies();
                desk.signIn(caddy, Screen.ORGANISER, Screen.PASSWORD);
                String tournament = new Api(app).started("knockout", 5, "Ann Lee\nBob Roy");
                link = personalLink(desk);
                assertThat(link).startsWith(caddy.url("me/"));

                Screen phone = trusting(chromium.phone("en-GB"));
                List<String> pushed = pushedTo(phone, caddy);
                phone.open(link).sees("against Bob Roy");
                assertGuarded(desk, "JSESSIONID", "known-");
                assertGuarded(phone, "JSESSIONID", "me");

                desk.open(caddy.url(tournament)).recordNextResult();
                phone.sees("beat");
                assertThat(pushed).anyMatch(message -> message.contains("beat"));

                desk.open(caddy.url("club/backups")).upload(largeBackup(desk)).sees("2 players, 1 tournament");
                assertOnlyHttpsIsServed(caddy);
                assertTheVisitorIsKnownByTheirOwnAddress(caddy, app);
            }
            assertThat(caddy.fetch(VISITOR, link)).startsWith("HTTP/2 502").contains("Videau is not answering");
            assertThat(caddy.log()).doesNotContain(link.substring(link.lastIndexOf('/')), VISITOR);
        }
    }

    private static Screen trusting(Screen screen) {
        JsonObject errors = new JsonObject();
        errors.addProperty("ignore", true);
        screen.page().context().newCDPSession(screen.page()).send("Security.setIgnoreCertificateErrors", errors);
        return screen;
    }

    private static String personalLink(Screen desk) {
        return desk.follow("Attendance")
                .tap(desk.page().locator("tr:has-text('Ann Lee')").getByText("Personal link"))
                .page()
                .getByText("/me/")
                .textContent();
    }

    /** What comes over the websocket alone. Without one, a page would fall back on polling and look the same. */
    private static List<String> pushedTo(Screen screen, Caddy caddy) {
        List<String> messages = new ArrayList<>();
        screen.page().onWebSocket(socket -> {
            if (socket.url().startsWith(caddy.url("").replace("https:", "wss:"))) {
                socket.onFrameReceived(frame -> messages.add(frame.text()));
            }
        });
        return messages;
    }

    private static void assertGuarded(Screen screen, String... names) {
        List<Cookie> cookies = screen.page().context().cookies();
        for (String name : names) {
            assertThat(cookies)
                    .filteredOn(cookie -> cookie.name.startsWith(name))
                    .singleElement()
                    .as(name)
                    .matches(cookie -> cookie.secure && cookie.httpOnly, "Secure and HttpOnly");
        }
    }

    /** The club's own backup, padded to just under the 50 MB that Videau accepts. */
    private Path largeBackup(Screen desk) throws IOException {
        Path backup = folder.resolve("club.zip");
        desk.page().waitForDownload(() -> desk.follow("Download a backup")).saveAs(backup);
        try (FileSystem zip = FileSystems.newFileSystem(backup, Map.of("noCompression", true))) {
            Files.write(zip.getPath("padding"), new byte[49 << 20]);
        }
        assertThat(Files.size(backup)).isGreaterThan(49 << 20);
        return backup;
    }

    private static void assertOnlyHttpsIsServed(Caddy caddy) throws Exception {
        assertThat(caddy.fetch(VISITOR, caddy.plainUrl("ranking")))
                .startsWith("HTTP/1.1 308")
                .contains("Location: https://" + Caddy.DOMAIN + "/ranking");
        assertThat(caddy.fetch(VISITOR, caddy.url("ranking")))
                .startsWith("HTTP/2 200")
                .contains("strict-transport-security: max-age=31536000");
    }

    /** Videau's limits count by address. It takes 127.0.0.1 for a proxy, so from there only Caddy stops a forgery. */
    private static void assertTheVisitorIsKnownByTheirOwnAddress(Caddy caddy, EmbeddedApp app) throws Exception {
        List<String> seen = new CopyOnWriteArrayList<>();
        ApplicationListener<ServletRequestHandledEvent> listener = request -> {
            if (request.getRequestUrl().equals("/api/v1/results")) {
                seen.add(request.getClientAddress());
            }
        };
        app.get(ApplicationEventMulticaster.class).addApplicationListener(listener);
        for (String from : List.of("127.0.0.1", VISITOR)) {
            caddy.fetch(from, "-H", "X-Forwarded-For: 192.0.2.9", caddy.url("api/v1/results"));
        }
        await().until(() -> seen.size() == 2);
        assertThat(seen).containsExactlyInAnyOrder("127.0.0.1", VISITOR);
    }
}
