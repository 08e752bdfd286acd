package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Cookie;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hurried hands and a bad network: double taps, fast typing, swipes and lost connections. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HandsIT {
    private static final String QUICK = "Who won? Type a few letters";

    private Chromium chromium;
    private EmbeddedApp app;
    private Screen desk;

    @BeforeAll
    void start() throws Exception {
        chromium = new Chromium();
        app = EmbeddedApp.shared();
        desk = chromium.laptop("en-GB").createOrganiser(app);
    }

    @AfterAll
    void stop() {
        if (app != null) {
            chromium.close();
            app.close();
        }
    }

    @Test
    void undoWorksAtTheFirstClickWhileADialogIsOpen() throws Exception {
        Api api = new Api(app);
        String tournament = api.started("knockout", 5, "Uma Vale\nVic Wren\nWes York");
        desk.open(app.url("desk"))
                .tap(desk.page()
                        .locator(".events .card:has(a[href='" + tournament + "']) vaadin-button")
                        .first());
        desk.type("Type a name to enter a player", "Xia Zane").page().keyboard().press("Enter");
        desk.sees("Xia Zane entered");

        Locator button =
                desk.page().locator("vaadin-notification-card vaadin-button").last();
        desk.page().waitForFunction("document.querySelector('vaadin-notification-card[opening]') === null");
        BoundingBox undo = button.boundingBox();
        desk.page().mouse().click(undo.x + undo.width / 2, undo.y + undo.height / 2);

        desk.sees("Undone: Xia Zane entered").press("Close");
        assertThat(api.get(tournament).get("entries")).hasSize(3);
    }

    @Test
    void aDoubleClickConfirmsOneReport() throws Exception {
        Api api = new Api(app);
        String tournament = api.started("knockout", 5, "Ada Kerr\nBo Lisle\nCal Moss\nDee Nash");
        Screen phone = chromium.phone("en-GB");
        for (JsonNode match : api.ready(tournament)) {
            String name = api.get(tournament)
                    .get("entries")
                    .get(match.get("a").asInt() - 1)
                    .get("name")
                    .asText();
            desk.open(app.url("desk/attendance"))
                    .tap(desk.page().locator("tr:has-text('" + name + "')").getByText("Personal link"));
            phone.open(app.url(URI.create(desk.page().locator(".copyable").textContent())
                            .getPath()
                            .substring(1)))
                    .press("I won")
                    .sees("Sent");
        }
        Locator confirm = desk.open(app.url("desk"))
                .shoot("desk-reports")
                .page()
                .locator(".report vaadin-button")
                .first();
        BoundingBox spot = confirm.boundingBox();

        // The second click comes a third of a second after the first, however long the server takes.
        confirm.click();
        desk.expect(".report").hasCount(1);
        desk.page().evaluate("""
        ([x, y]) => {
          const second = new MouseEvent('click', { bubbles: true, composed: true, detail: 2, clientX: x, clientY: y });
          Object.defineProperty(second, 'timeStamp', { value: window.lastTap.timeStamp + 300 });
          document.querySelector('.report vaadin-button').dispatchEvent(second);
        }
        """, List.of(spot.x + spot.width / 2, spot.y + spot.height / 2));

        desk.settle().expect(".report").hasCount(1);
        assertThat(api.ready(tournament)).hasSize(1);
        api.playOut(tournament);
    }

    @Test
    void lettersTypedJustAfterEnterAreKeptAndArrowsChoose() throws Exception {
        Api api = new Api(app);
        String tournament = api.started(
                "knockout", 5, "Eve Oak\nEve Pine\nFay Quill\nGil Reed\nHal Stone\nIda Teal\nJo Urban\nKit Vale");
        Keyboard keys = desk.open(app.url("desk")).type(QUICK, "eve").page().keyboard();
        desk.expect(".choice").hasCount(2);

        keys.press("ArrowDown");
        keys.press("ArrowDown");
        desk.expect(".choice + .choice.chosen").hasCount(1);
        keys.press("Enter");
        keys.type("kit");

        desk.sees("Saved: Eve").settle().expect(".quick input").hasValue("kit");
        api.playOut(tournament);
    }

    @Test
    void namesTypedOneAfterAnotherAreAllEntered() {
        desk.open(app.url(""))
                .press("New tournament")
                .press("Create")
                .sees("Nobody is entered")
                .page()
                .getByLabel("Type a name to enter a player")
                .focus();

        Keyboard keys = desk.page().keyboard();
        Keyboard.TypeOptions briskly = new Keyboard.TypeOptions().setDelay(30);
        keys.type("Lou Wren\nLou Wrenn\n???\nMax Yew\nNat Zinc\nnat", briskly);
        desk.sees("Who is “Lou Wrenn”").sees("“???”").expect(".choice").hasText("Nat Zinc");
        desk.shoot("entries-questions");
        keys.press("ArrowDown");
        keys.type("\nOda Abel\nmax", briskly);
        desk.tap(desk.page().locator(".choice:has-text('Max Yew')"));
        keys.type("Pat Bell\nHalf typ", briskly);
        desk.page().locator("h1").click();

        desk.settle().expect("tbody a").hasText(new String[] {"Lou Wren", "Max Yew", "Nat Zinc", "Oda Abel", "Pat Bell"
        });

        Locator here = desk.open(app.url("desk/attendance"))
                .page()
                .locator("tr:has-text('Max Yew') button.toggle")
                .first();
        here.press("Enter");
        desk.expect("tr:has-text('Max Yew') button.toggle[aria-pressed=true]").isFocused();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "1.5"})
    void aDecimalInAWholeNumberIsRefusedAndNotRunTogether(String typed) {
        desk.open(app.url(""))
                .press("New tournament")
                .type("Match length", "")
                .page()
                .keyboard()
                .type(typed);

        desk.press("Create").sees("takes a whole number");
    }

    @Test
    void aSwipeOrTheCubeDoesNotRollAndASeatIsFoundAgain() {
        Screen host = chromium.phone("en-GB").open(app.url("play"));
        host.page().getByLabel("By invitation").check();
        host.page()
                .getByLabel("Match", new Page.GetByLabelOptions().setExact(true))
                .check();
        String invitation = app.url(URI.create(
                        host.press("Start").page().locator(".copyable").first().textContent())
                .getPath()
                .substring(1));
        Screen guest = chromium.screen("en-GB", 390, 720).open(invitation).shoot("seat-offer");
        guest.expect("vaadin-button:has-text('Play Red')")
                .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        guest.press("Play Red").sees("Throw one die");

        guest.open(invitation)
                .sees("Throw one die")
                .open(app.url("play"))
                .shoot("lobby-own-game")
                .follow("Return to")
                .sees("Throw one die");
        BoundingBox board = guest.page().locator("videau-board").boundingBox();
        guest.page().mouse().move(board.x + 60, board.y + 200);
        guest.page().mouse().down();
        guest.page().mouse().move(board.x + 60, board.y + 100);
        guest.page().mouse().up();
        BoundingBox cube = guest.page().locator("videau-board .cube").boundingBox();
        guest.page().touchscreen().tap(cube.x + cube.width / 2, cube.y + cube.height / 2);

        guest.settle().expect("videau-board .die").hasCount(0);
        guest.page().touchscreen().tap(board.x + 60, board.y + 60);
        guest.expect("videau-board .die").hasCount(1);
    }

    @Test
    void theSecondTapOfADoubleOneDoesNothingOnTheBoard() {
        Screen phone = chromium.phone("en-GB").open(app.url("play"));
        phone.page().getByLabel("On this screen").check();
        BoundingBox board = phone.press("Start")
                .sees("Throw one die")
                .page()
                .locator("videau-board")
                .boundingBox();

        phone.page().mouse().click(board.x + 60, board.y + 60);
        phone.expect("videau-board .die").hasCount(1);
        int version = new BoardPlayer(phone).version();
        phone.page().evaluate("""
        () => ['pointerdown', 'pointerup'].forEach((type) => {
          const second = new PointerEvent(type, { pointerId: 1, clientX: window.lastTap.x, clientY: window.lastTap.y });
          Object.defineProperty(second, 'timeStamp', { value: window.lastTap.timeStamp + 300 });
          document.querySelector('videau-board').dispatchEvent(second);
        })
        """);

        assertThat(new BoardPlayer(phone.settle()).version()).isEqualTo(version);
    }

    @Test
    void aWallSaysThatItIsOfflineAndCatchesUpAfterwards() throws Exception {
        Api api = new Api(app);
        String tournament = api.started("knockout", 5, "Oli Ash\nPia Birch");
        Screen wall = chromium.screen("fr-FR", 1920, 1080).open(app.url(tournament.replace("tournaments", "wall")));

        wall.page().context().setOffline(true);
        wall.expect(".offline").containsText("Pas de connexion");
        wall.shoot("wall-offline");
        api.playOut(tournament);
        wall.page().context().setOffline(false);

        wall.sees("Vainqueur").expect(".offline").hasCount(0);
    }

    @Test
    void aResultTypedWithNoServerIsSaidToBeUnsavedEvenAfterAReload() throws Exception {
        Api api = new Api(app);
        String tournament = api.started("knockout", 5, "Quin Ash\nRay Birch");
        Page page = desk.open(app.url("desk")).page();
        page.route("**/*v-r=uidl*", Route::abort);

        desk.type(QUICK, "quin 5-3").page().keyboard().press("Enter");
        desk.expect(".unanswered").containsText("quin 5-3");
        desk.expect(".quick input").hasValue("quin 5-3");

        page.navigate("about:blank");
        page.unrouteAll();
        desk.open(app.url("desk")).expect(".unanswered").containsText("quin 5-3");
        desk.type(QUICK, "quin 5-3").page().keyboard().press("Enter");
        desk.sees("Saved: Quin").expect(".unanswered").hasCount(0);
        assertThat(api.ready(tournament)).isEmpty();
    }

    @Test
    void aResultTypedAfterBeingSignedOutIsSaidToBeUnsaved() throws Exception {
        Api api = new Api(app);
        String tournament = api.started("knockout", 5, "Sol Dunn\nTia Egan");
        Screen helper = chromium.laptop("en-GB").signIn(app, Screen.ORGANISER, Screen.PASSWORD);
        helper.open(app.url("desk")).page().locator(".quick input").click();
        helper.page().context().addCookies(List.of(new Cookie("JSESSIONID", "ended").setUrl(app.url(""))));

        helper.page().keyboard().type("sol 5-3\n", new Keyboard.TypeOptions().setDelay(150));

        helper.sees("Club staff").expect(".unanswered").containsText("“sol 5-3” was not saved");
        assertThat(api.ready(tournament)).hasSize(1);
        api.playOut(tournament);
    }

    @Test
    void theButtonThatShowsAPasswordSpeaksFrench() {
        chromium.laptop("fr-FR")
                .open(app.url("login"))
                .expect("vaadin-password-field-button")
                .hasAttribute("aria-label", "Afficher le mot de passe");
    }
}
