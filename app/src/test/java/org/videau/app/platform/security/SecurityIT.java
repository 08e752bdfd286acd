package org.videau.app.platform.security;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.videau.app.Club.ORGANISER;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Screen;
import org.videau.app.journey.Server;
import org.videau.app.load.Page;
import org.videau.app.people.StaffService;
import org.videau.app.people.TokenService;

/** The packaged jar in a 512 MB heap. Each test calls from addresses of its own. */
class SecurityIT {
    private static final String PASSWORD = Screen.PASSWORD;

    private static RunningApp app;
    private static String apiToken;
    private static String personalLink;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        try (Install install = Install.in(folder.resolve("videau-data"))) {
            List.of("Odile", "Paul")
                    .forEach(name -> install.get(StaffService.class).add(ORGANISER, name, PASSWORD, Role.ORGANISER));
            apiToken = install.get(TokenService.class).create(ORGANISER, "Site", Role.ORGANISER);
            personalLink = install.get(Club.class)
                    .linksOf(install.get(Club.class).knockout(2).id(), List.of(1))
                    .get(1);
        }
        app = new RunningApp(folder, "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "--logging.level.root=info").start();
    }

    /** After every other test has used the secrets, rightly and wrongly. */
    @AfterAll
    static void noSecretWasLoggedOrStored() throws Exception {
        try (RunningApp running = app) {
            assertThat(new Page(running, "me/" + personalLink, "en", page -> {}).count("I won"))
                    .isOne();
            running.stop();
            assertThat(List.of(running.output(), Files.readString(running.data("videau.mv.db"), ISO_8859_1)))
                    .allSatisfy(text -> assertThat(Stream.of(PASSWORD, apiToken, personalLink, Server.API_TOKEN)
                                    .filter(text::contains))
                            .isEmpty());
        }
    }

    @Test
    void guessingIsStoppedWithoutLockingOutTheRoom() {
        Caller desk = new Caller(app, "192.0.2.1");
        assertThat(desk.signIn("Odile", PASSWORD)).doesNotContain("login");
        Caller prankster = new Caller(app, "192.0.2.1");
        IntStream.range(0, 10)
                .forEach(guess ->
                        assertThat(prankster.signIn("ODILE ", "guess " + guess)).endsWith("?error"));

        assertThat(prankster.signIn("Odile", PASSWORD)).endsWith("?wait");
        assertThat(desk.signIn("Odile", PASSWORD)).doesNotContain("login");
        assertThat(new Caller(app, "192.0.2.1").signIn("Paul", PASSWORD)).doesNotContain("login");
        assertThat(new Caller(app, "192.0.2.2").signIn("Odile", PASSWORD)).doesNotContain("login");
    }

    @Test
    void guessingTokensIsStoppedWithoutStoppingAScriptThatHasOne() {
        Caller room = new Caller(app, "192.0.2.3");
        assertThat(room.write(apiToken)).isEqualTo(200);
        IntStream.range(0, 30)
                .forEach(guess -> assertThat(room.write(apiToken + guess)).isEqualTo(401));

        assertThat(room.write(Server.API_TOKEN)).isEqualTo(429);
        assertThat(room.write(apiToken)).isEqualTo(200);
    }

    @Test
    void aWriteWithATokenLeavesABrowsersSessionAlone() {
        Caller browser = new Caller(app, "192.0.2.6");
        assertThat(browser.send(browser.request("")).headers().allValues("Set-Cookie"))
                .isNotEmpty();

        HttpResponse<String> answer = browser.send(browser.request("api/v1/tournaments/1/start")
                .header("Authorization", "Bearer " + apiToken)
                .POST(HttpRequest.BodyPublishers.noBody()));

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(answer.headers().allValues("Set-Cookie")).isEmpty();
    }

    @Test
    void headersAndCookiesAreSetAndTightenBehindHttps() {
        for (String path : List.of("", "api/v1/players", "images/videau.svg", "nowhere")) {
            Caller visitor = new Caller(app, "192.0.2.4");
            Map<String, List<String>> headers =
                    visitor.send(visitor.request(path)).headers().map();
            assertThat(headers.get("Content-Security-Policy"))
                    .singleElement()
                    .asString()
                    .contains("frame-ancestors 'none'")
                    .doesNotContainPattern("script-src[^;]*unsafe-inline");
            assertThat(headers.get("X-Content-Type-Options")).containsExactly("nosniff");
            assertThat(headers.get("Referrer-Policy")).containsExactly("same-origin");
            assertThat(headers.get("Strict-Transport-Security")).isNull();
        }
        Caller inTheRoom = new Caller(app, "192.0.2.4");
        assertThat(inTheRoom.send(inTheRoom.form("Paul", PASSWORD)).headers().allValues("Set-Cookie"))
                .hasSize(2)
                .allSatisfy(cookie ->
                        assertThat(cookie).contains("HttpOnly", "SameSite").doesNotContain("Secure"));
        Caller overHttps = new Caller(app, "192.0.2.4");
        HttpResponse<String> answer =
                overHttps.send(overHttps.form("Paul", PASSWORD).header("X-Forwarded-Proto", "https"));
        assertThat(answer.headers().allValues("Set-Cookie"))
                .hasSize(2)
                .allSatisfy(cookie -> assertThat(cookie).contains("HttpOnly", "SameSite", "Secure"));
        assertThat(answer.headers().firstValue("Strict-Transport-Security")).isPresent();
    }

    @Test
    void staffScreensShowAVisitorNothing() throws IOException {
        assertThat(new Page(app, "players", "en", page -> {}).having("tag")).containsValue("h1");
        for (String route : List.of("desk", "desk/attendance", "club", "club/backups")) {
            assertThat(new Page(app, route, "en", page -> {}).having("tag"))
                    .as(route)
                    .doesNotContainValue("h1");
        }
        Caller visitor = new Caller(app, "192.0.2.7");
        assertThat(visitor.send(visitor.request("print/1/links")).statusCode()).isEqualTo(404);
        assertThat(new Page(app, "restore/guess", "en", page -> {}).count("Nothing here"))
                .isOne();
    }

    @Test
    void anEndlessRequestIsCutOff() throws Exception {
        Caller script = new Caller(app, "192.0.2.5");
        HttpResponse<String> json = script.send(script.request("api/v1/tournaments")
                .header("Authorization", "Bearer " + apiToken)
                .header("Content-Type", "application/json")
                .POST(undeclared(2)));
        assertThat(json.statusCode()).isEqualTo(413);
        assertThat(json.body()).contains("1 MB");

        Page page = new Page(app, "", "en", changed -> {}).withPush();
        // The server may close the connection before the client has read its answer.
        catchThrowable(() -> script.send(page.request("?v-r=uidl&v-uiId=0").POST(undeclared(600))));
        page.socket().sendText("999999999|", true).join();
        String piece = "é€".repeat(2000);
        for (int sent = 0; sent < 80_000; sent++) {
            page.socket().sendText(piece, true).join();
        }
        assertThat(script.send(script.request("actuator/health")).body()).contains("UP");
    }

    private static HttpRequest.BodyPublisher undeclared(int megabytes) {
        return HttpRequest.BodyPublishers.ofByteArrays(
                nCopies(megabytes, " ".repeat(1 << 20).getBytes(UTF_8)));
    }

    @Test
    void noVisitorsScreenIsSentABracket() throws IOException {

        Page sharing = new Page(app, "tournaments/1?do=share", "en", page -> {});
        assertThat(sharing.count("Back to the tournament")).isOne();
        assertThat(sharing.count("class=\"match")).isZero();
    }

    @Test
    void aRemovedAccountIsSignedOut() {
        try (Chromium browser = new Chromium()) {
            Screen desk = browser.laptop("en").signIn(app, "Paul", PASSWORD).open(app.url("club"));
            desk.press("Add an account")
                    .type("Name", "Sam")
                    .type("Password", PASSWORD)
                    .press("Create");
            Screen sam = browser.phone("en").signIn(app, "Sam", PASSWORD);
            assertThat(sam.open(app.url("desk")).page().url()).endsWith("desk");
            sam.open(app.url("club/backups")).expect("vaadin-upload").hasCount(0);

            desk.page().locator("tr:has-text('Sam') button").click();
            desk.sees("New password").press("Remove").press("Remove");

            sam.open(app.url("desk")).sees("Club staff");
        }
    }
}
