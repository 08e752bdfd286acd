package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Whole tournaments in the browser, each with a latecomer, a withdrawal and a correction. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FormatsIT {
    private Chromium chromium;
    private RunningApp app;
    private Screen desk;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        chromium = new Chromium();
        app = new RunningApp(folder).start();
        desk = chromium.laptop("en-GB").createOrganiser(app);
    }

    @AfterAll
    void stop() throws Exception {
        if (app != null) {
            chromium.close();
            app.close();
        }
    }

    @Test
    void aMainWithConsolationForThirteen() {
        create("Main and consolation", 12);
        enterLatecomerAndWithdraw("Bracket");
        IntStream.range(0, 9).forEach(match -> desk.recordNextResult());
        correctFirstResult();
        desk.sees("will be reopened").press("Correct and reopen");
        playEverything();
        desk.sees("Champion")
                .shootWhole("consolation")
                .tab("Standings")
                .expect("tbody tr")
                .hasCount(13);
        String wonConsolation = desk.tab("Bracket")
                .page()
                .locator(".flight:has(h2:text-is('Consolation')) .won .name")
                .last()
                .textContent();
        desk.expect(".champion").containsText("Consolation: " + wonConsolation);
        desk.tab("Prizes")
                .press("Add a fund")
                .type("Fund", "100")
                .press("Create")
                .sees("50.00");
        desk.press("Edit")
                .type("Fund", "130")
                .shoot("prize-edit")
                .press("Save")
                .sees("65.00")
                .shoot("prizes")
                .expect("tbody:visible")
                .hasCount(1);
        desk.tab("Standings");
        desk.page().locator("tbody a").first().click();
        desk.sees("Head to head")
                .shoot("career")
                .follow("Ranking")
                .sees("Experience")
                .shoot("ranking");
    }

    @Test
    void aSwissForNine() {
        create("Swiss", 8);
        enterLatecomerAndWithdraw("Rounds");
        playEverything();
        desk.press("Pair round 2");
        correctFirstResult();
        desk.shoot("swiss");
        playEverything();
        desk.press("Pair round 3");
        playEverything();
        desk.sees("Finished")
                .tab("Standings")
                .sees("The sum of the opponents")
                .shoot("swiss-standings")
                .expect("tbody tr")
                .hasCount(9);
        desk.tab("History").sees("Correction:").shoot("history");
    }

    @Test
    void aPlayerIsFoundByNameInABracketOf128() {
        create("Knockout", 128);
        desk.type("Find a player", "zoe roux");
        desk.expect(".side.found").isInViewport();
        desk.shoot("bracket-128").expect(".side.found").hasText("Zoé Roux");
    }

    @Test
    void aTranscriptFillsInAGroupMatch(@TempDir Path folder) throws IOException {
        create("Round robin", 5);
        String mat = "5 point match\nGame 1\nleft : 4   right : 2\n1) 31: 8/5 6/4\n    Wins 1 point and the match\n";
        desk.page().locator(".crosstable button").first().click();
        desk.sees("Who won?")
                .press("More")
                .shoot("result-more")
                .upload(Files.writeString(folder.resolve("match.mat"), mat));
        desk.sees("Who is who?").sees("Line 4").shoot("transcript").press("Save this result");
        desk.sees("W 5–2").shoot("crosstable").expect(".crosstable .won").hasCount(1);
    }

    private void create(String format, int players) {
        desk.open(app.url(""))
                .press("New tournament")
                .choose("Format", format)
                .shoot("setup-" + players)
                .press("Create");
        desk.sees("Nobody is entered")
                .press("Paste or upload a list")
                .type("Paste names, one a line", Crowd.names(players));
        desk.press("Add " + players + " players").press("Make the draw");
    }

    private void enterLatecomerAndWithdraw(String tab) {
        desk.tab("Entries")
                .type("Type a name to enter a player", "Latecomer " + tab)
                .page()
                .keyboard()
                .press("Enter");
        desk.sees("Latecomer " + tab + " entered")
                .press("Manage")
                .sees("Withdraw")
                .shoot("entry")
                .press("Withdraw")
                .sees("withdrawn")
                .tab(tab);
    }

    private void correctFirstResult() {
        desk.page()
                .locator("button.match.done")
                .filter(new Locator.FilterOptions().setHasNotText("withdrawal"))
                .first()
                .click();
        desk.page().locator(".score-entry vaadin-button").last().click();
        desk.settle();
    }

    private void playEverything() {
        desk.expect("vaadin-dialog-overlay").hasCount(0);
        while (desk.page().locator("button.match.ready").count() > 0) {
            desk.recordNextResult();
        }
    }

    @Test
    void twentyPastedNamesReachTheFirstRoundInSixClicksAtMost() {
        desk.open(app.url(""))
                .page()
                .evaluate("window.clicks = 0; addEventListener('pointerdown', () => window.clicks++, true)");
        desk.press("New tournament")
                .press("Create")
                .sees("Nobody is entered")
                .press("Paste or upload a list")
                .expect("textarea")
                .isFocused();
        desk.page().keyboard().insertText(Crowd.names(20));
        desk.press("Add 20 players")
                .press("Make the draw")
                .expect(".match.ready")
                .hasCount(8);
        assertThat((Integer) desk.page().evaluate("window.clicks")).isBetween(1, 6);
    }
}
