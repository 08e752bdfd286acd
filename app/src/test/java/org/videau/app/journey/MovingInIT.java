package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SameSiteAttribute;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.site.Sites;

/** A club with a past moves in, and its results get out. */
class MovingInIT {
    private static final String MEMBERS = """
        Nom;Prénom;Licence;Club;Pays;Cote;Expérience;E-mail
        Roux;Zoé;00412;Lyon;France;1712,5;640;zoe@example.org
        Marchand;Loïc;00413;Lyon;France;;;loic@example.org
        de La Tour d’Auvergne-Lauraguais;Marie-Charlotte;00977;Backgammon Club de Brest;Belgique;1590;120;
        """;
    private static final String RESULTS = """
        Date;Gagnant;Perdant;Longueur;Score;Tournoi
        02/11/2024;Zoé Roux;Loïc Marchand;5;5-3;Soirée d’automne
        02/11/2024;Loic Marchant;Inès Nguyen;5;5-0;Soirée d’automne
        09/11/2024;Inès Nguyen;Zoé Roux;7;;
        09/11/2024;Inès Nguyen;Théo Müller;sept;;
        """;

    @TempDir
    private Path folder;

    @Test
    void twoSpreadsheetsBecomeARankingAndASiteThatOpensFromDisk() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.in(folder);
                Chromium chromium = new Chromium()) {
            Screen desk = chromium.laptop("fr-FR").createOrganiser(app);
            desk.open(app.url("club"))
                    .shoot("club")
                    .follow("Importer les adhérents")
                    .press("Coller ou importer")
                    .upload(saved("adherents.csv", MEMBERS))
                    .sees("zoe@example.org")
                    .shoot("members-preview")
                    .press("Ajouter 3 joueurs");
            importTheResults(desk);
            Api api = new Api(app);
            api.playOut(api.started(
                    "consolation", 5, "Zoé Roux\nLoïc Marchand\nInès Nguyen\nThéo Müller\nAnn Lee\nBob Roy"));
            desk.follow("Classement")
                    .shoot("ranking-moved-in")
                    .expect("tbody tr")
                    .hasCount(7);

            Path zip = desk.open(app.url("club"))
                    .page()
                    .waitForDownload(() -> desk.follow("Télécharger le site"))
                    .path();
            Path site = Files.createDirectory(folder.resolve("site"));
            for (Map.Entry<String, String> file :
                    Sites.unzip(Files.readAllBytes(zip)).entrySet()) {
                Files.writeString(site.resolve(file.getKey()), file.getValue());
            }
            app.close();

            assertThat(browse(chromium.phone("fr-FR"), site)).hasSize(14);
            chromium.laptop("fr-FR")
                    .open(site.resolve("index.html").toUri().toString())
                    .shoot("site-home")
                    .follow("Open")
                    .shoot("site-tournament")
                    .follow("Zoé Roux")
                    .sees("Derniers résultats")
                    .shoot("site-player");
            assertThat(new RunningApp(folder).runToExit(0, "--site=site.zip")).contains("The site is in");
            assertThat(Sites.unzip(Files.readAllBytes(folder.resolve("site.zip")))
                            .keySet())
                    .containsExactlyInAnyOrder(site.toFile().list());
        }
    }

    @Test
    void onePhoneGoesThroughTwoEventsAndARestart() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Api api = new Api(app);
            Screen desk = chromium.laptop("en-GB").createOrganiser(app);
            openForSignUp(desk, api, "Tuesday knockout", "Bob Roy");
            openForSignUp(desk, api, "Speedgammon", "Marie-Charlotte de La Tour d’Auvergne");
            Screen phone = chromium.phone("en-GB")
                    .open(app.url("tournaments/1"))
                    .press("Sign up")
                    .type("Your first name and surname", "Ann Lee")
                    .press("I am here")
                    .sees("The draw is still to come");
            String link = linkOf(phone);
            phone.shoot("me-entering").press("Enter").expect(".status").hasCount(2);
            api.send("POST", "tournaments/1/start", "");
            api.send("POST", "tournaments/2/start", "");
            // A tap that crosses the second draw would land on a button that has just been replaced.
            phone.expect("text=The draw is still to come").hasCount(0);
            phone.sees("against Bob Roy").shoot("me-two-events").press("I won").sees("Sent");
            JsonNode match = api.ready("tournaments/1").get(0);
            api.win(match, match.get("a").asInt() == 2 ? "a" : "b");

            app.crashAndRestart();

            phone.open(app.url("ranking"))
                    .tap(phone.page()
                            .locator("nav.bottom")
                            .getByText("Me", new Locator.GetByTextOptions().setExact(true)));
            phone.sees("You beat Bob Roy")
                    .sees("+22.4")
                    .sees("against Marie-Charlotte")
                    .shoot("me-after");
            assertOutOfReachOfScripts(link, phone.page());
            desk.signIn(app, Screen.ORGANISER, Screen.PASSWORD)
                    .follow("Attendance")
                    .shoot("attendance-two-events")
                    .tap(desk.page().locator("tr:has-text('Ann Lee')").getByText("Personal link"))
                    .sees("/me/")
                    .press("Copy")
                    .sees("Copied")
                    .shoot("link")
                    .press("Revoke")
                    .press("Revoke");
            phone.sees("does not work any more");
            getsThePageBack(phone, desk, app);
            desk.open(app.url("tournaments/1"))
                    .press("Print or export")
                    .press("Copy as text")
                    .sees("Ann Lee beat Bob Roy")
                    .shoot("as-text");
        }
    }

    @Test
    @Tag("persistence")
    void aScriptDoesTheSame() throws Exception {
        try (EmbeddedApp app = EmbeddedApp.shared()) {
            Api api = new Api(app);
            api.send("PUT", "club", "{\"name\":\"Lyon\",\"newcomerBoost\":false}");
            assertThat(api.send("PUT", "club", "{\"startingRating\":1800,\"timeZone\":\"Europe/Paris\"}")
                            .json()
                            .toString())
                    .isEqualTo(
                            "{\"name\":\"Lyon\",\"about\":\"\",\"startingRating\":1800.0,\"newcomerBoost\":false,\"timeZone\":\"Europe/Paris\"}");
            assertThat(api.send("POST", "players/import", MEMBERS)
                            .json()
                            .get("added")
                            .asInt())
                    .isEqualTo(3);
            JsonNode asked = api.send("POST", "results/import", RESULTS).json();
            assertThat(asked.get("detail").asText()).contains("/11/2024", "day or the month");
            assertThat(asked.at("/questions/0/choices/0/answer").asText()).isEqualTo("dayOrder=DAY_FIRST");
            assertThat(asked.at("/questions/0/rows/0/cells/1").asText()).isEqualTo("Zoé Roux");
            assertThat(api.send("POST", "results/import?dayOrder=DAY_FIRST", RESULTS))
                    .matches(refused -> refused.status() == 422
                            && refused.json().get("detail").asText().startsWith("Row 5:"));
            assertThat(api.send("POST", "results/import?dayOrder=DAY_FIRST&skipBadRows=true", RESULTS)
                            .json()
                            .toString())
                    .startsWith("{\"added\":3,\"alreadyKnown\":0,\"leftOut\":1,");

            assertThat(api.send("POST", "results/import?cell.D.5=7", RESULTS)
                            .json()
                            .toString())
                    .as("the order is remembered")
                    .startsWith("{\"added\":1,\"alreadyKnown\":3,");
            assertThat(api.get("results?to=2024-11-02&size=1").toString())
                    .contains("\"licence\":\"00412\"", "\"score\":[5,3]", "\"pages\":2");
            assertThat(api.withoutAToken("results").body()).contains("Zoé Roux").doesNotContain("00412");
            assertThat(api.withoutAToken("site.zip").statusCode()).isEqualTo(401);
            assertThat(api.send("GET", "results?from=tomorrow", "").status()).isEqualTo(400);
            assertThat(Sites.unzip(api.download("site.zip"))).containsKey("ranking.html");
        }
    }

    private void importTheResults(Screen desk) throws IOException {
        desk.follow("Classement")
                .sees("1713")
                .follow("Tous les matchs")
                .press("Importer des résultats")
                .upload(saved("resultats.csv", RESULTS));
        desk.sees("le jour ou le mois")
                .shoot("import-question")
                .press("Jour, mois, année")
                .sees("Nouveaux matchs")
                .press("Loïc Marchand (Lyon)")
                .shoot("import-preview")
                .press("Écarter")
                .press("Importer 3 matchs")
                .sees("Soirée d’automne")
                .shoot("matches");
    }

    private static void getsThePageBack(Screen phone, Screen desk, Server app) {
        phone.type("Your first name and surname", "Ann Lee")
                .press("Ask for my page")
                .sees("Your code")
                .shoot("me-code");
        desk.open(app.url(""))
                .sees(phone.page().locator(".code").textContent())
                .shoot("home-request")
                .press("Approve");
        phone.sees("You beat Bob Roy");
        String link = linkOf(phone);
        phone.open(app.url("ranking")).open(app.url("me/" + link)).page().waitForURL(app.url("me"));
        phone.press("Forget me on this phone")
                .press("Forget me on this phone")
                .page()
                .waitForURL(app.url(""));
        phone.page().goBack();
        phone.sees("does not know who you are");
    }

    private static String linkOf(Screen phone) {
        return phone.page().context().cookies().stream()
                .filter(cookie -> cookie.name.equals("me"))
                .findFirst()
                .orElseThrow()
                .value;
    }

    private static void openForSignUp(Screen desk, Api api, String name, String entrant) throws Exception {
        String path = "tournaments/"
                + api.send("POST", "tournaments", "{\"name\":\"%s\",\"format\":\"knockout\"}".formatted(name))
                        .json()
                        .get("id");
        api.send("POST", path + "/roster", entrant);
        desk.open(api.app().url(path))
                .press("QR code and sign-up")
                .tap(desk.page().getByText("Players may sign up"));
    }

    private static void assertOutOfReachOfScripts(String link, Page page) {
        assertThat(page.url() + page.content() + page.evaluate("document.cookie + JSON.stringify(localStorage)"))
                .doesNotContain(link);
        assertThat(page.context().cookies())
                .filteredOn(cookie -> cookie.value.equals(link))
                .singleElement()
                .matches(cookie -> cookie.httpOnly && cookie.sameSite == SameSiteAttribute.STRICT);
    }

    /** Follows every link from the home page, and returns the pages reached. A file that is missing fails. */
    private static Set<String> browse(Screen visitor, Path site) {
        List<String> missing = new ArrayList<>();
        visitor.page().onRequestFailed(request -> missing.add(request.url()));
        Set<String> reached = new LinkedHashSet<>(List.of("index.html"));
        for (Deque<String> ahead = new ArrayDeque<>(reached); !ahead.isEmpty(); ) {
            String page = ahead.pop();
            visitor.open(site.resolve(page).toUri().toString()).shoot("site-phone-" + page.replace(".html", ""));
            assertThat(visitor.page().evaluate("document.documentElement.scrollWidth"))
                    .as(page)
                    .isEqualTo(360);
            visitor.page().locator("a[href]").all().stream()
                    .map(link -> link.getAttribute("href"))
                    .filter(reached::add)
                    .forEach(ahead::add);
        }
        assertThat(missing).isEmpty();
        return reached;
    }

    private Path saved(String name, String sheet) throws IOException {
        return Files.writeString(folder.resolve(name), sheet.replace("\n", "\r\n"), Charset.forName("windows-1252"));
    }
}
