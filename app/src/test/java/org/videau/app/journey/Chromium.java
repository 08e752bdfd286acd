package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.videau.app.Patience;

/** A test's use of the Chromium on the PATH, which is started once and ends with this process. Each page is a separate visitor. */
public final class Chromium implements AutoCloseable {

    private static Browser browser;

    private final List<BrowserContext> visitors = new ArrayList<>();
    private final List<String> blocked = new ArrayList<>();

    public Chromium() {
        if (browser == null || !browser.isConnected()) {
            browser = launch();
        }
    }

    private static Browser launch() {
        Path program = Programs.find(
                "Install Chromium to run the browser tests",
                "chromium-headless-shell",
                "chromium",
                "chromium-browser",
                "google-chrome");
        PlaywrightAssertions.setDefaultAssertionTimeout(Patience.LIMIT.toMillis());
        // Emulating a graphics card costs more than drawing without one.
        return Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-gpu")));
    }

    public Screen laptop(String language) {
        return screen(language, 1280, 800);
    }

    public Screen phone(String language) {
        return screen(language, 360, 740);
    }

    public Screen screen(String language, int width, int height) {
        BrowserContext visitor = browser.newContext(new Browser.NewContextOptions()
                .setLocale(language)
                .setViewportSize(width, height)
                .setHasTouch(width < 800));
        visitors.add(visitor);
        visitor.setDefaultTimeout(Patience.LIMIT.toMillis());
        visitor.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                blocked.add(message.text());
            }
        });
        // Dialogs that slide in and out only make a test wait.
        visitor.addInitScript(
                "addEventListener('DOMContentLoaded', () => document.head.insertAdjacentHTML('beforeend', "
                        + "'<style>vaadin-dialog-overlay, vaadin-dialog-overlay::part(overlay), vaadin-dialog-overlay::part(backdrop) { animation: none !important }</style>'))");
        visitor.addInitScript(
                "addEventListener('click', (tap) => (window.taps ??= []).push((window.lastTap = tap)), true)");
        return new Screen(hurried(visitor.newPage()));
    }

    /** Drawing each frame of a button's ripple would cost more than the rest of a tap. */
    private static Page hurried(Page page) {
        JsonObject rate = new JsonObject();
        rate.addProperty("playbackRate", 100);
        page.context().newCDPSession(page).send("Animation.setPlaybackRate", rate);
        return page;
    }

    /** Leaves a picture of every open page, for when a test has failed. */
    @Override
    public void close() {
        List<Page> pages =
                visitors.stream().flatMap(visitor -> visitor.pages().stream()).toList();
        for (int index = 0; index < pages.size(); index++) {
            new Screen(pages.get(index)).shoot("last-" + index);
        }
        visitors.forEach(BrowserContext::close);
        assertThat(blocked).as("what the content security policy blocked").isEmpty();
    }
}
