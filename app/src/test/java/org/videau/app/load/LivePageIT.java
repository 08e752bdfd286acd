package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Club;
import org.videau.app.journey.Api;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.EmbeddedApp;
import org.videau.app.journey.Screen;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.ui.TimePassed;

class LivePageIT {
    private static final int MOST_PAGES = 4;
    private static final int MOST_SPECTATORS = 8;

    private static EmbeddedApp app;
    private static Api api;
    private static Chromium chromium;
    private static Screen desk;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        chromium = new Chromium();
        app = EmbeddedApp.in(
                folder, "--videau.most-pages=" + MOST_PAGES, "--videau.most-spectators=" + MOST_SPECTATORS);
        api = new Api(app);
        desk = chromium.laptop("en").createOrganiser(app).open(app.url("desk"));
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(chromium).ifPresent(Chromium::close);
        Optional.ofNullable(app).ifPresent(EmbeddedApp::close);
    }

    /** The server only learns that a browser has gone when it writes to it. */
    @BeforeEach
    void forgetThoseWhoLeft() throws InterruptedException {
        for (int tick = 0; tick < 3; tick++) {
            app.get(ChangeNotices.class).publish(new TimePassed());
            Thread.sleep(50);
        }
    }

    @Test
    void aSpectatorHasNoSessionAndGetsOnlyWhatChanged() throws Exception {
        String tournament = api.started("knockout", 5, Crowd.names(128));
        try (Watcher page = new Watcher(app, tournament, "de, fr").live(changed -> {})) {
            api.win(api.ready(tournament).get(0), "a");
            await().untilAsserted(() -> assertThat(page.count("\"match done\"")).isOne());
            assertThat(page.pushedCharacters()).isLessThan(3000);
            assertThat(page.count("Demi-finales")).isPositive();
        }
        for (String route : List.of(tournament, tournament + "?show=standings", "wall", "ranking", "festivals/1")) {
            assertThat(new Watcher(app, route, "en").headers().allValues("Set-Cookie"))
                    .as(route)
                    .isEmpty();
        }
    }

    @Test
    void whatIsDrawnForTheStaffsRequestHoldsNothingOfTheirs() throws Exception {
        String tournament = api.started("knockout", 5, Crowd.names(4));
        Watcher page = new Watcher(app, tournament + "?show=history", "en");
        api.win(api.ready(tournament).get(0), "a");
        String session = "JSESSIONID="
                + desk.page().context().cookies().stream()
                        .filter(cookie -> cookie.name.equals("JSESSIONID"))
                        .findFirst()
                        .orElseThrow()
                        .value;
        try (Watcher live = page.withCookie(session).live(changed -> {})) {
            await().until(() -> live.count("\"match done\"") == 1);
            assertThat(live.count("History") + live.count("data-action")).isZero();
        }
    }

    @Test
    void aPrintPageNeedsNoSession() throws Exception {
        String print = api.started("knockout", 5, Crowd.names(4)).replace("tournaments", "print");

        HttpResponse<String> page = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(app.url(print + "/bracket")))
                                .header("Accept-Language", "de, fr")
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(page.body()).contains("Demi-finales", "Zoé Roux");
        assertThat(page.headers().allValues("Set-Cookie")).isEmpty();
    }

    @Test
    void pastTheMostStreamsAPhoneIsLateButNobodyIsDropped() throws Exception {
        String tournament = api.started("knockout", 5, Crowd.names(8));
        List<Watcher> crowd = Stream.generate(() -> new Watcher(app, tournament, "en").live(changed -> {}))
                .limit(MOST_SPECTATORS + 1)
                .toList();
        await().until(crowd.get(MOST_SPECTATORS)::hasEnded);
        try (Chromium late = new Chromium()) {
            Screen phone = late.phone("en").open(app.url(tournament));
            api.win(api.ready(tournament).get(0), "a");
            phone.expect(".match.done").hasCount(1);
            phone.expect(".offline").hasCount(0);
            assertThat(crowd.get(0).count("\"match done\"")).isOne();
        } finally {
            crowd.forEach(Watcher::close);
        }
    }

    @Test
    void aResultLeavesTheSearchTheRoundAndTheWayBackAsTheyWere() throws Exception {
        String tournament = api.started("knockout", 5, Crowd.names(7) + "\nYann Ott");
        PlayerService players = app.get(PlayerService.class);
        Player yann = players.all().stream()
                .filter(player -> player.name().equals("Yann Ott"))
                .findFirst()
                .orElseThrow();
        // A name that holds the mark between a page's parts.
        players.update(Club.ORGANISER, yann.id(), new PlayerDraft("Yann <!--\"--> Ott", "", null));
        try (Chromium visitors = new Chromium()) {
            Screen phone = visitors.phone("en").open(app.url("tournaments"));
            phone.tap(phone.page().locator("a[href='" + tournament + "']").first())
                    .expect("body.plain .bracket")
                    .isVisible();
            phone.press("Next round").sees("Semi-finals");
            api.win(api.ready(tournament).get(0), "a");
            phone.expect(".match.done").hasCount(1);
            phone.expect(".round:visible").containsText("Semi-finals");

            phone.tab("Who plays where").press("Search").page().keyboard().type("yann");
            phone.expect("tbody tr").hasCount(1);
            api.win(api.ready(tournament).get(0), "a");
            phone.page().keyboard().type(" zz");
            phone.expect("tbody tr").hasCount(0);
            phone.expect("input[name=q]:focus").hasValue("yann zz");

            phone.page().goBack();
            phone.expect(".match.done").hasCount(2);
            phone.page().goBack();
            phone.expect("h1").hasText("Tournaments");
        }
    }

    @Test
    void aVisitorComesBackToTheirTabFromADialogAndFromTheScreensBeyondIt() throws Exception {
        String tournament = api.started("knockout", 5, Crowd.names(4));
        try (Chromium visitors = new Chromium()) {
            Screen visitor = visitors.laptop("en").open(app.url(tournament + "?show=standings"));
            visitor.press("Print or export").expect("vaadin-dialog-overlay").isVisible();
            visitor.press("Close").expect(".tabs [aria-current=page]").hasText("Standings");

            visitor.open(app.url(tournament + "?do=share"))
                    .press("Close")
                    .follow("Players")
                    .expect("h1")
                    .hasText("Players");
            visitor.page().goBack();
            visitor.expect("body.plain .bracket").isVisible();
        }
    }

    @Test
    void abandonedScreensGoFirstStaffAndPlayersNeverAndADroppedOneWaitsForATap() throws Exception {
        try (Chromium visitors = new Chromium()) {
            Screen player =
                    visitors.phone("en").open(app.url("play")).press("Start").sees("Throw one die");
            Screen reader = visitors.phone("en").open(app.url("players"));
            List<Screen> screens = List.of(desk, player, reader);
            screens.forEach(screen -> screen.page().evaluate("window.neverReloaded = true"));
            for (int abandoned = 0; abandoned < 2 * MOST_PAGES; abandoned++) {
                new Page(app, "players", "en", page -> {});
            }
            String tournament = api.started("knockout", 5, "Aaa First\nAab Second");
            reader.sees("Aaa First");

            for (int open = 0; open < 2 * MOST_PAGES; open++) {
                new Page(app, "players", "en", page -> {}).withPush();
            }
            reader.sees("This page is resting").press("Open it again").sees("Aaa First");
            api.playOut(tournament);
            desk.expect(".desk a[href='" + tournament + "']:not(.events *)").hasCount(1);
            assertThat(screens)
                    .extracting(screen -> screen.page().evaluate("window.neverReloaded"))
                    .containsExactly(true, true, null);
        }
    }

    @Test
    void sessionsThatOpenNoScreenAreBoundedAndThoseInUseOutlastThem() throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        try (Page open = new Page(app, "players", "en", page -> {}).withPush()) {
            for (int request = 0; request < 30 * MOST_PAGES; request++) {
                client.send(
                        HttpRequest.newBuilder(URI.create(app.url("players"))).build(),
                        HttpResponse.BodyHandlers.discarding());
            }
            assertThat(app.sessions()).isLessThan(12 * MOST_PAGES);

            open.resynchronise();
            api.started("knockout", 5, "Aac Third\nAad Fourth");
            await().until(() -> open.count("Aac Third") > 0);
            desk.open(app.url("desk")).sees("Aac Third");
        }
    }
}
