package org.videau.app.journey;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A 128-player Swiss with a cut, in French. A script enters the bulk of the results. */
class OpenIT {
    private static final String LONG_NAME = "Marie-Bénédicte de La Rochefontaine";

    @Test
    void theCutIsExplainedAndEveryScreenCopesWithTheField(@TempDir Path folder) throws Exception {
        try (Chromium browser = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Api api = new Api(app);
            String open = api.started("swiss-knockout", 7, Crowd.names(126) + "\nRAKOTONDRAZAFY Andry\n" + LONG_NAME);
            Screen desk = browser.laptop("fr")
                    .createOrganiser(app)
                    .open(app.url("desk"))
                    .sees("Système suisse · Ronde 1")
                    .shoot("open-desk");
            desk.page().keyboard().type("zoe");
            desk.sees(" bat ").page().keyboard().press("Enter");
            desk.sees("Plusieurs joueurs");

            Screen phone = browser.phone("fr")
                    .open(app.url(open))
                    .sees("M.-B. de La Rochefontaine")
                    .tab("Qui joue où")
                    .shoot("open-calls");
            phone.type("Chercher un joueur", "rochefontaine").expect("tbody tr").hasCount(1);
            phone.tab("Classement")
                    .sees("tirée au sort")
                    .shoot("open-standings")
                    .expect("tr.cut")
                    .hasCount(1);
            phone.expect("th:text-is('Points')").isInViewport();
            Screen wall = browser.laptop("fr").open(app.url("wall/1")).shoot("open-wall");

            browser.laptop("fr")
                    .open(app.url("print/1/pairings"))
                    .sees("Système suisse · Ronde 1")
                    .shoot("open-paper-pairings");

            JsonNode end = api.playOut(open);

            long inBracket = end.get("matches").findValuesAsText("flight").stream()
                            .filter("main"::equals)
                            .count()
                    + 1;
            phone.tab("Classement").expect(".tag:has-text('Qualifié')").hasCount((int) inBracket);
            desk.open(app.url("desk"))
                    .sees("Classement, dotation et impression")
                    .shoot("open-desk-end");
            wall.sees("Vainqueur").shoot("open-wall-end");
            phone.open(app.url("ranking"))
                    .shoot("open-ranking")
                    .expect("th:text-is('Perdus')")
                    .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
            desk.open(app.url("print/1/standings")).shoot("open-paper-standings");
            desk.open(app.url(open))
                    .tab("Dotation")
                    .press("Ajouter une dotation")
                    .page()
                    .getByLabel("Somme")
                    .pressSequentially("250,50");
            desk.press("Créer").sees("250,50");

            printALargeBracket(app, desk);
        }
    }

    private static void printALargeBracket(RunningApp app, Screen desk) throws Exception {
        new Api(app).started("consolation", 7, Crowd.names(128));
        desk.open(app.url("print/2/bracket"))
                .sees("1 / 5")
                .page()
                .pdf(new Page.PdfOptions().setFormat("A4").setPath(Path.of("target/screenshots/open-bracket.pdf")));
        desk.open(app.url("desk")).press("Inscrire un joueur").shoot("open-latecomer");
    }
}
