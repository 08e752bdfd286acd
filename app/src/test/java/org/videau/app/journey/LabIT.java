package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabIT {

    @Test
    void runsAreKeptAdviceIsAdoptedAndChancesAreShown(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Screen desk = chromium.laptop("en-GB")
                    .createOrganiser(app)
                    .follow("Lab")
                    .press("Dice")
                    .type("Rolls", "20000")
                    .type("Seed", "7")
                    .press("Run");
            desk.sees("Nothing suggests")
                    .shoot("lab-dice")
                    .press("Games")
                    .type("Games under each opening", "90000000")
                    .press("Run")
                    .sees("Running");

            // The tournament goes on while the lab is busy.
            Api api = new Api(app);
            assertThat(api.playOut(api.started("knockout", 5, Crowd.names(4)))
                            .get("status")
                            .asText())
                    .isEqualTo("finished");
            desk.press("Stop").sees("stopped early").shoot("lab-games");

            desk.follow("Tournaments")
                    .press("New tournament")
                    .press("Create")
                    .sees("Nobody is entered")
                    .press("Paste or upload a list");
            desk.type("Paste names, one a line", Crowd.names(12))
                    .press("Add 12 players")
                    .press("Which format?")
                    .type("Tournaments in each format", "300")
                    .press("Compare");
            desk.sees("Adopt")
                    .shoot("advice")
                    .page()
                    .locator("vaadin-dialog-overlay tr", new Page.LocatorOptions().setHasText("Double elimination"))
                    .getByText("Adopt")
                    .click();
            desk.sees("now Double elimination").press("Make the draw");

            Screen phone = chromium.phone("fr-FR").open(desk.page().url()).tab("Chances");
            phone.expect(".report-body tr").hasCount(12);
            phone.shoot("chances").open(app.url("lab")).sees("Les dés sont-ils équitables");
        }
    }
}
