package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tour of the demo club: axe-core looks at every screen, in both themes if the run is thorough, and no screen may overflow a phone. */
class AccessibilityIT {
    /** The demo has matches to analyse, so the very hottest code gets the optimising compiler. */
    private static final String[] DEMO = {
        "--demo",
        "--videau.public-url=http://192.168.1.20:8080",
        "-XX:TieredStopAtLevel=4",
        "-XX:Tier4InvocationThreshold=500000",
        "-XX:Tier4MinInvocationThreshold=20000",
        "-XX:Tier4CompileThreshold=1500000",
        "-XX:Tier4BackEdgeThreshold=4000000"
    };

    /** A colour on its way to another would be judged as it is. */
    private static final String END_TRANSITIONS = """
    () => {
      const end = (root) => {
        root.getAnimations().filter((running) => Number.isFinite(running.effect.getComputedTiming().endTime)).forEach((running) => running.finish());
        root.querySelectorAll('*').forEach((element) => element.shadowRoot && end(element.shadowRoot));
      };
      end(document);
    }
    """;

    /** {@link AxeBuilder} would send the page all of axe-core twice for each look, and bring back every result. */
    private static final String SERIOUS_ISSUES = """
    async (options) => (await axe.run(document, { ...options, resultTypes: ['violations'] })).violations
      .filter((rule) => ['serious', 'critical'].includes(rule.impact))
      .map((rule) => `${rule.id} ${rule.nodes[0].html}${rule.nodes[0].failureSummary}`)
    """;

    private final List<String> issues = new ArrayList<>();

    @Test
    void noScreenHasASeriousIssue(@TempDir Path folder) throws Exception {
        try (Chromium chromium = new Chromium();
                RunningApp app = new RunningApp(folder, DEMO).start()) {
            String password = app.printed("password (\\S+)");
            Screen staff = chromium.laptop("fr-FR").signIn(app, "demo", password);
            String personal = tourAsStaff(staff);
            staff.page().setViewportSize(360, 740);
            for (String route : List.of(
                    "",
                    "desk",
                    "desk/attendance",
                    "players",
                    "club",
                    "tournaments/17",
                    "festivals/2",
                    "cash/festivals/2")) {
                checkTheWidth(staff.moveTo(route), "phone-staff-" + route);
            }
            tourOnAPhone(chromium.phone("fr-FR"), app, personal);
            assertThat(issues).isEmpty();
            assertThat(folder.resolve("videau-data")).doesNotExist();
        }
    }

    /** Returns the route of a player's own page. */
    private String tourAsStaff(Screen staff) {
        for (String route : List.of(
                "",
                "tournaments",
                "desk",
                "desk/attendance",
                "players",
                "ranking",
                "ranking/matches",
                "player/1",
                "seasons",
                "club",
                "club/backups",
                "club/phones",
                "tournaments/17",
                "tournaments/1",
                "tournaments/4",
                "wall",
                "print/17/slips",
                "print/17/links",
                "print/17/bracket",
                "festivals/1",
                "festivals/2",
                "cash/festivals/2",
                "print/cash/festivals/1",
                "leagues",
                "leagues/1",
                "play",
                "play/study",
                "rules",
                "replay",
                "dice")) {
            check(staff.moveTo(route), route);
        }
        return tourTabsAndDialogs(staff);
    }

    private String tourTabsAndDialogs(Screen staff) {
        check(
                staff.moveTo("lab")
                        .press("Tester des dés")
                        .type("Lancers", "5000")
                        .press("Lancer")
                        .sees("Simulations passées"),
                "lab");
        check(staff.moveTo("tournaments/17").tab("Chances").sees("simulées"), "chances");
        staff.moveTo("tournaments/4");
        List.of("Tableau", "Poules", "Classement", "Inscrits", "Dotation", "Historique")
                .forEach(tab -> check(staff.tab(tab), tab));
        check(
                staff.moveTo("")
                        .press("Nouveau tournoi")
                        .press("Tableau principal")
                        .press("Règles des matchs"),
                "new");
        check(staff.moveTo("").press("Comme la dernière fois"), "repeat");
        check(staff.moveTo("festivals/2").press("Pauses"), "breaks");
        check(
                staff.press("Fermer")
                        .press("Est-ce que tout tient")
                        .press("Simuler")
                        .sees("simulations sur"),
                "fit");
        check(
                staff.moveTo("players")
                        .press("Coller ou importer")
                        .type("Collez des noms, un par ligne", "Ann\nBob")
                        .sees("Nouveau"),
                "roster");
        staff.moveTo("desk").page().locator("button.match").first().click();
        check(staff.sees("Qui a gagné").press("Autres"), "result");
        check(staff.press("Fermer").follow("Pointage").press("Lien personnel"), "link");
        return URI.create(staff.page().locator(".copyable").textContent())
                .getPath()
                .substring(1);
    }

    private void tourOnAPhone(Screen phone, RunningApp app, String personal) {
        for (String route : List.of(
                "ranking",
                "tournaments/17",
                "tournaments/17?show=tables",
                "tournaments/1",
                "festivals/2",
                "nowhere",
                personal)) {
            check(phone.open(app.url(route)), "phone-" + route.replaceFirst("me/.*", "me"));
        }
        check(phone.moveTo("login"), "phone-login");
        check(phone.moveTo(""), "phone-");
        for (String route : List.of("tournaments", "player/2", "seasons", "leagues/1", "lab", "festivals/1")) {
            checkTheWidth(phone.moveTo(route), "phone-" + route);
        }
        check(phone.open(app.url("play")).press("Commencer").sees("Lancer un dé"), "phone-game");
        check(
                phone.moveTo("player/1")
                        .sees("analysés")
                        .tap(phone.page().locator(".error-rate a").first())
                        .sees("À revoir"),
                "phone-analysis");
        check(phone.tab("Coups").press("Suivant"), "phone-moves");
        check(
                phone.moveTo("position")
                        .type("XGID ou identifiant GNU", "4HPwATDgc/ABMA")
                        .type("Dés (facultatif)", "43")
                        .press("Analyser")
                        .sees("Meilleurs coups"),
                "phone-position");
        assertThat(phone.open(app.url("desk")).page().url()).endsWith("login");
    }

    /** For a screen that axe-core has seen on a laptop. A thorough run has it look again. */
    private void checkTheWidth(Screen screen, String name) {
        if (Screen.THOROUGH) {
            check(screen, name);
        } else {
            noteIfTooWide(screen, name);
        }
    }

    private void check(Screen screen, String name) {
        if (!(Boolean) screen.page().evaluate("'axe' in window")) {
            screen.page().evaluate("() => {" + AxeBuilder.getAxeScript() + "}");
        }
        for (String theme : Screen.THOROUGH ? List.of("dark", "light") : List.of("light")) {
            screen.page().evaluate("theme => document.documentElement.setAttribute('theme', theme)", theme);
            screen.page().evaluate(END_TRANSITIONS);
            screen.shoot("tour-" + name.replace('/', '-') + "-" + theme);
            // Only colours differ between the themes.
            Map<String, ?> options = theme.equals("dark")
                    ? Map.of("runOnly", List.of("color-contrast", "link-in-text-block"))
                    : Map.of();
            List<?> found = (List<?>) screen.page().evaluate(SERIOUS_ISSUES, options);
            found.forEach(issue -> issues.add(name + ", " + theme + ": " + issue));
        }
        noteIfTooWide(screen, name);
    }

    private void noteIfTooWide(Screen screen, String name) {
        if ((Boolean) screen.page().evaluate("document.documentElement.scrollWidth > innerWidth")) {
            issues.add(name + " is wider than the screen");
        }
    }
}
