package org.videau.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;

import com.github.mvysny.fakeservlet.FakeRequest;
import com.github.mvysny.kaributesting.v10.ComboBoxKt;
import com.github.mvysny.kaributesting.v10.ElementUtilsKt;
import com.github.mvysny.kaributesting.v10.LocatorJ;
import com.github.mvysny.kaributesting.v10.MockVaadin;
import com.github.mvysny.kaributesting.v10.Routes;
import com.github.mvysny.kaributesting.v10.UploadKt;
import com.github.mvysny.kaributesting.v10.mock.MockedUI;
import com.github.mvysny.kaributesting.v10.spring.MockSpringServlet;
import com.vaadin.flow.component.ClickNotifier;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.KeyPressEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NavigationTrigger;
import com.vaadin.flow.server.StreamResourceRegistry;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServlet;
import com.vaadin.flow.server.VaadinServletResponse;
import com.vaadin.flow.server.VaadinSession;
import elemental.json.Json;
import elemental.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.springframework.context.ApplicationContext;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.ui.FailureView;
import org.videau.app.platform.ui.NotFoundView;

/** One person in front of the screens, through Karibu. Like {@code Screen}, it is driven by what can be read. */
public final class Visit {
    private static final Routes ROUTES = routes();
    private static final String ACTION = "event.target.closest('[data-action]')?.dataset.action";

    private final ApplicationContext application;

    /** The address of a page that is no screen: a plain page or a printout. It is fetched again at each look. */
    private String plain;

    private PlainRequests requests;

    public record File(String name, byte[] bytes) {
        public String text() {
            return new String(bytes, UTF_8);
        }
    }

    Visit(ApplicationContext application) {
        this.application = application;
    }

    /** Karibu would put a page of its own in the place of ours for an unknown address. */
    private static Routes routes() {
        Routes found = new Routes().autoDiscoverViews("org.videau.app");
        return new Routes(found.getRoutes(), new HashSet<>(Set.of(NotFoundView.class, FailureView.class)), true);
    }

    public Visit as(Actor actor) {
        return as(actor, Locale.ENGLISH);
    }

    /** A visitor on another device of the room's network. */
    public Visit asPhone() {
        return from("192.168.1.77", Actor.VISITOR, Locale.ENGLISH);
    }

    /** Starts a new session, on the home page. */
    public Visit as(Actor actor, Locale language) {
        return from("127.0.0.1", actor, language);
    }

    private Visit from(String address, Actor actor, Locale language) {
        plain = null;
        requests = new PlainRequests(application, actor, language, address);
        MockVaadin.tearDown();
        Authentication user = actor.equals(Actor.VISITOR) ? null : actor.signedIn();
        SecurityContextHolder.getContext().setAuthentication(user);
        MockVaadin.setMockRequestFactory(session -> {
            FakeRequest request = new FakeRequest(session) {
                @Override
                public String getRemoteAddr() {
                    return address;
                }
            };
            request.setLocaleInt(language);
            request.getHeaders().put(HttpHeaders.ACCEPT_LANGUAGE, List.of(language.toLanguageTag()));
            request.setUserPrincipalInt(user);
            request.setUserInRole((principal, role) -> role.equals(actor.role().name()));
            return request;
        });
        MockVaadin.setup(MockedUI::new, new MockSpringServlet(ROUTES, application, MockedUI::new));
        return this;
    }

    /** As a new page, even if the last one had the same view. */
    public Visit open(String route) {
        plain = fetch(route).isPresent() ? route : null;
        if (plain != null) {
            UI.getCurrent().navigate("login");
            return this;
        }
        UI screen = UI.getCurrent();
        screen.navigate("login");
        // Unlike UI.navigate, this does not hand an unknown address to a browser.
        screen.getInternals().getRouter().navigate(screen, new Location(route), NavigationTrigger.PROGRAMMATIC);
        return this;
    }

    public Optional<MockHttpServletResponse> fetch(String route) {
        return requests.fetch(route);
    }

    public String route() {
        if (plain != null) {
            return plain.replaceFirst("\\?.*", "");
        }
        MockVaadin.clientRoundtrip();
        return UI.getCurrent().getInternals().getActiveViewLocation().getPath();
    }

    public Elements all(String selector) {
        return document().select(selector);
    }

    public String text() {
        return document().text();
    }

    public Visit sees(String... texts) {
        assertThat(text()).contains(texts);
        return this;
    }

    public Visit doesNotSee(String... texts) {
        assertThat(text()).doesNotContain(texts);
        return this;
    }

    /** For what a background thread brings. */
    public Visit soonSees(String text) {
        await().pollInSameThread().pollInterval(Duration.ofMillis(20)).untilAsserted(() -> sees(text));
        return this;
    }

    public Visit press(String label) {
        return tap("vaadin-button, button, a.offer", label);
    }

    /** For a change that may stop a match under way, depending on the draw. */
    public Visit agreeIfAsked() {
        return text().contains("Go ahead") ? press("Go ahead") : this;
    }

    public Visit follow(String label) {
        return tap("a", label);
    }

    public Visit tab(String label) {
        return tap("vaadin-tab, .tabs a", label);
    }

    public Visit tap(String selector) {
        return tap(selector, "");
    }

    /** The first that holds the text. */
    public Visit tap(String selector, String text) {
        if (plain != null) {
            Element target = document().select(selector).stream()
                    .filter(element -> element.text().contains(text))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No " + selector + " with “" + text + "” in: " + text()));
            return open(target.attr(target.hasAttr("data-next") ? "data-next" : "href")
                    .replace("./", ""));
        }
        Rendering page = render();
        Element target = first(page, selector, text);
        Component component = page.componentOf(target);
        if (target.hasAttr("data-action")) {
            JsonObject data = Json.createObject();
            data.put(ACTION, target.attr("data-action"));
            data.put(ACTION + " !== undefined", true);
            ElementUtilsKt._fireDomEvent(component.getElement(), new DomEvent(component.getElement(), "click", data));
        } else if (target.is("a")) {
            String route = target.attr("href").replace("./", "");
            if (fetch(route).isPresent()) {
                return open(route);
            }
            UI.getCurrent().navigate(route);
        } else if (component instanceof Tab tab) {
            Tabs tabs = (Tabs) tab.getParent().orElseThrow();
            tabs.setSelectedTab(tab);
            ComponentUtil.fireEvent(tabs, new Tabs.SelectedChangeEvent(tabs, tab, true));
        } else if (component instanceof Checkbox box) {
            LocatorJ._setValue(box, !box.getValue());
        } else {
            LocatorJ._click((ClickNotifier<?>) component);
        }
        return this;
    }

    public Visit tick(String label) {
        return tap("vaadin-checkbox", label);
    }

    public <C extends Component> C field(String label, Class<C> type) {
        Rendering page = render();
        List<Component> found = page.front().getElementsByAttributeValue("label", label).stream()
                .map(page::componentOf)
                .filter(type::isInstance)
                .toList();
        assertThat(found)
                .as("a field called %s in: %s", label, page.front().text())
                .isNotEmpty();
        return type.cast(found.get(0));
    }

    /** The value is of the field's own type. */
    @SuppressWarnings("unchecked")
    public Visit type(String label, Object value) {
        if (plain != null) {
            assertThat(all("input[name=q]").attr("aria-label")).isEqualTo(label);
            return open(route() + "?show=" + all("input[name=show]").val() + "&q="
                    + URLEncoder.encode(value.toString(), UTF_8));
        }
        LocatorJ._setValue((HasValue<?, Object>) field(label, Component.class), value);
        return this;
    }

    public Visit pressEnterIn(String label) {
        Component field = field(label, Component.class);
        if (field instanceof TextField box && box.hasClassName("takes-lines")) {
            sendLine(label, box.getValue());
            LocatorJ._setValue(box, "");
        } else {
            ComponentUtil.fireEvent(field, new KeyPressEvent(field, "Enter"));
        }
        return this;
    }

    /** Whatever the box holds by now: a busy server hears of the text before the lines that were typed first. */
    public Visit sendLine(String label, String text) {
        Component box = field(label, TextField.class);
        JsonObject line = Json.createObject();
        line.put("text", text);
        JsonObject data = Json.createObject();
        data.put("event.detail", line);
        ElementUtilsKt._fireDomEvent(box.getElement(), new DomEvent(box.getElement(), "line", data));
        return this;
    }

    /** As the board in the browser sends it. */
    public Visit onTheBoard(String event, Map<String, Integer> details) {
        Rendering page = render();
        JsonObject detail = Json.createObject();
        detail.put(
                "version",
                Json.parse(page.front().select("videau-board").attr("picture")).getNumber("version"));
        details.forEach((name, value) -> detail.put(name, value));
        JsonObject data = Json.createObject();
        data.put("event.detail", detail);
        Component board = page.componentOf(first(page, "videau-board", ""));
        ElementUtilsKt._fireDomEvent(board.getElement(), new DomEvent(board.getElement(), event, data));
        return this;
    }

    public Visit enter(String label, String text) {
        return type(label, text).pressEnterIn(label);
    }

    public Visit choose(String label, String option) {
        Component field = field(label, Component.class);
        if (field instanceof Select<?> select) {
            choose(select, option);
        } else {
            ComboBoxKt.selectByLabel((ComboBox<?>) field, option);
        }
        return this;
    }

    private static <T> void choose(Select<T> select, String option) {
        LocatorJ._setValue(
                select,
                ComboBoxKt.getSuggestionItems(select)
                        .get(ComboBoxKt.getSuggestions(select).indexOf(option)));
    }

    public Visit upload(byte[] file) {
        Rendering page = render();
        UploadKt._upload((Upload) page.componentOf(first(page, "vaadin-upload", "")), "file", file);
        return this;
    }

    public File download(String label) throws IOException {
        Element own = all("a[download][href^=files/]").stream()
                .filter(link -> link.text().contains(label))
                .findFirst()
                .orElse(null);
        if (own != null) {
            return fileIn(fetch(own.attr("href")).orElseThrow());
        }
        Rendering page = render();
        Element link = first(page, "a[href*=VAADIN/dynamic]", label);
        VaadinSession session = VaadinSession.getCurrent();
        MockHttpServletResponse answer = new MockHttpServletResponse();
        ((StreamResourceRegistry.ElementStreamResource) session.getResourceRegistry()
                        .getResource(URI.create(link.attr("href")))
                        .orElseThrow())
                .getElementRequestHandler()
                .handleRequest(
                        VaadinRequest.getCurrent(),
                        new VaadinServletResponse(
                                answer, VaadinServlet.getCurrent().getService()),
                        session,
                        page.componentOf(link).getElement());
        return fileIn(answer);
    }

    private static File fileIn(MockHttpServletResponse answer) {
        return new File(
                ContentDisposition.parse(answer.getHeader(HttpHeaders.CONTENT_DISPOSITION))
                        .getFilename(),
                answer.getContentAsByteArray());
    }

    /** Two taps: the first match to be played, then its first player. */
    public Visit recordNextResult() {
        return tap("button.match.ready").tap(".score-entry vaadin-button");
    }

    private static Element first(Rendering page, String selector, String text) {
        // A notice stays within reach above a dialog.
        return Stream.concat(
                        page.front().select(selector).stream(),
                        page.document().select("vaadin-notification").select(selector).stream())
                .filter(element -> element.text().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + selector + " with “" + text + "” in: "
                        + page.front().text()));
    }

    private Document document() {
        return plain == null
                ? render().document()
                : fetch(plain)
                        .map(answer -> Jsoup.parse(new String(answer.getContentAsByteArray(), UTF_8)))
                        .orElseGet(() -> open(plain).document());
    }

    private static Rendering render() {
        MockVaadin.clientRoundtrip();
        return new Rendering(UI.getCurrent());
    }
}
