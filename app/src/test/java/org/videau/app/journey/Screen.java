package org.videau.app.journey;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** One visitor's page, driven by what they can read on it. */
public record Screen(Page page) {
    public static final String ORGANISER = "Odile";
    public static final String PASSWORD = "un mot de passe";

    /** For the run before a release. */
    static final boolean THOROUGH = Boolean.getBoolean("videau.test.thorough");

    private static final String AGE_THE_TAPS = """
        window.taps?.splice(0).forEach((tap) => Object.defineProperty(tap, 'timeStamp', { value: tap.timeStamp - 1000 }))
        """;

    public Screen open(String url) {
        page.navigate(url);
        page.locator("h1").first().waitFor();
        return settle();
    }

    /** From one Vaadin screen to another as a link would, which spares the browser loading Vaadin again. */
    public Screen moveTo(String route) {
        if (route.matches("print/.*")
                || page.locator("body.plain, main.paper, vaadin-dialog-overlay").count() > 0) {
            return open((String) page.evaluate("route => new URL(route, document.baseURI).href", route));
        }
        page.evaluate(
                "route =>  { const link = document.querySelector('main').appendChild(Object.assign(document.createElement('a'), { href: './' + route })); link.click(); link.remove(); }",
                route);
        page.waitForURL(url -> url.endsWith("/" + route));
        return settle();
    }

    /** Waits until the server has answered everything that the page has sent. */
    public Screen settle() {
        page.waitForFunction("Object.values(window.Vaadin?.Flow?.clients ?? {}).every(client => !client.isActive?.())");
        return this;
    }

    /** The address follows a navigation a moment after the page does. */
    public String addressWith(String part) {
        page.waitForURL(url -> url.contains(part));
        return page.url();
    }

    public Screen press(String label) {
        Locator dialog = settle().page.locator("vaadin-dialog-overlay:not([closing])");
        Locator within = dialog.count() > 0 ? dialog.last() : page.locator("body");
        return tap(within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(label))
                .or(within.locator("a.offer", new Locator.LocatorOptions().setHasText(label)))
                .first());
    }

    /** A page takes a quick second tap on one spot for a slip, so the earlier taps are first made a second older. */
    public Screen tap(Locator target) {
        page.evaluate(AGE_THE_TAPS);
        target.click();
        return settle();
    }

    public Screen follow(String link) {
        return tap(page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link))
                .first());
    }

    public Screen tab(String label) {
        page.locator("vaadin-tab, .tabs a")
                .filter(new Locator.FilterOptions().setHasText(label))
                .click();
        page.waitForLoadState();
        return settle();
    }

    public Screen type(String label, String text) {
        page.getByLabel(label, new Page.GetByLabelOptions().setExact(true))
                .and(page.locator("input, textarea"))
                .last()
                .fill(text);
        return this;
    }

    public Screen choose(String label, String option) {
        page.locator("vaadin-select")
                .filter(new Locator.FilterOptions()
                        .setHas(page.locator("label", new Page.LocatorOptions().setHasText(label))))
                .first()
                .locator("vaadin-select-value-button")
                .click();
        page.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName(option))
                .first()
                .click();
        expect("vaadin-select-overlay:visible").hasCount(0);
        return settle();
    }

    public Screen upload(Path... files) {
        page.locator("vaadin-upload input[type=file]").last().setInputFiles(files);
        return this;
    }

    public Screen sees(String text) {
        PlaywrightAssertions.assertThat(
                        page.getByText(text).locator("visible=true").first())
                .isVisible();
        return this;
    }

    public LocatorAssertions expect(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    public Screen createOrganiser(Server app) throws IOException {
        open(app.setupLink()).shoot("setup");
        page.locator("vaadin-text-field input").fill(ORGANISER);
        page.locator("vaadin-password-field input").fill(PASSWORD);
        page.keyboard().press("Enter");
        page.waitForURL(app.url(""));
        page.locator("h1").waitFor();
        return settle();
    }

    public Screen signIn(Server app, String name, String password) {
        open(app.url("login"));
        page.locator("input[name=username]").fill(name);
        page.locator("input[name=password]").fill(password);
        page.keyboard().press("Enter");
        page.waitForURL(url -> !url.endsWith("login"));
        page.locator("h1").waitFor();
        return settle();
    }

    /** Two taps: the first match to be played, then its first player. Returns the winner. */
    public String recordNextResult() {
        tap(page.locator("button.match.ready").first());
        Locator winner = page.locator(".score-entry vaadin-button").first();
        String name = winner.textContent();
        tap(winner);
        expect("vaadin-dialog-overlay").hasCount(0);
        settle();
        return name;
    }

    /** Saves a picture in {@code target/screenshots}, if the run asks for pictures. */
    public Screen shoot(String name) {
        if (Boolean.getBoolean("videau.test.screenshots")) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setAnimations(ScreenshotAnimations.DISABLED)
                    .setPath(Path.of("target/screenshots", name + ".png")));
        }
        return this;
    }

    /**
     * Typing opens the calendar, which hides the rest of the form from screen readers a frame later. An Enter before
     * that frame would leave it hidden.
     */
    public Screen date(String label, LocalDate day) {
        type(label, DateTimeFormatter.ofPattern("dd/MM/yyyy").format(day));
        expect("vaadin-date-picker[opened] > label").hasAttribute("aria-hidden", "true");
        page.keyboard().press("Enter");
        expect("vaadin-date-picker-overlay-content:visible").hasCount(0);
        return settle();
    }
}
