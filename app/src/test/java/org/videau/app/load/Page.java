package org.videau.app.load;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.springframework.util.StringUtils;
import org.springframework.util.function.ThrowingSupplier;
import org.videau.app.journey.Server;

/** A screen without a browser. It speaks Vaadin's protocol, over a session and a WebSocket of its own. */
public final class Page implements Shown, WebSocket.Listener {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PREFIX = "for(;;);";

    private final Server app;
    private final String language;
    private final Consumer<? super Page> onChange;
    private final Map<Integer, Map<String, String>> nodes = new HashMap<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final SortedMap<Integer, JsonNode> early = new TreeMap<>();
    private final StringBuilder arriving = new StringBuilder();
    private final String cookie;
    private final JsonNode settings;

    private WebSocket socket;
    private int lastSeen;
    private int sent;
    private long pushedCharacters;

    public Page(Server app, String route, String language, Consumer<? super Page> onChange) throws IOException {
        this.app = app;
        this.language = language;
        this.onChange = onChange;
        cookie = send(HttpRequest.newBuilder(URI.create(app.url(route))))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";")[0];
        URI address = URI.create(route);
        String query = Objects.toString(address.getQuery(), "");
        settings = JSON.readTree(send(request("?v-r=init&query=" + query + "&location=" + address.getPath()))
                        .body())
                .get("appConfig");
        lastSeen = settings.at("/uidl/syncId").asInt();
        fire(
                1,
                "ui-navigate",
                Map.of("route", "/" + address.getPath(), "query", query, "appShellTitle", "", "trigger", ""));
    }

    public Page withPush() {
        socket = HTTP.newWebSocketBuilder()
                .header("Cookie", cookie)
                .buildAsync(
                        URI.create(app.url(
                                        "VAADIN/push?v-r=push&v-uiId=%s&v-pushId=%s"
                                                        .formatted(
                                                                settings.get("v-uiId"),
                                                                settings.at("/uidl/Vaadin-Push-ID")
                                                                        .asText())
                                                + "&X-Atmosphere-Framework=3.1.2&X-Atmosphere-tracking-id=0&X-Atmosphere-Transport=websocket&X-Atmosphere-TrackMessageSize=true&X-atmo-protocol=true")
                                .replaceFirst("http", "ws")),
                        this)
                .join();
        return this;
    }

    public WebSocket socket() {
        return socket;
    }

    public void fire(int node, String event, Map<String, ?> data) throws IOException {
        post(Map.of("rpc", List.of(Map.of("type", "event", "node", node, "event", event, "data", data))));
    }

    /** Returns whether there was a button with that label. */
    boolean press(String label) throws IOException {
        Optional<Integer> button;
        synchronized (this) {
            button = having("text").entrySet().stream()
                    .filter(text -> text.getValue().equals(label))
                    .map(text -> parents.get(text.getKey()))
                    .findFirst();
        }
        Map<String, Object> click = new HashMap<>();
        List.of("screenX", "screenY", "clientX", "clientY", "detail", "button")
                .forEach(number -> click.put("event." + number, 0));
        List.of("ctrlKey", "shiftKey", "altKey", "metaKey").forEach(key -> click.put("event." + key, false));
        if (button.isPresent()) {
            fire(button.get(), "click", click);
        }
        return button.isPresent();
    }

    /** What a browser asks for when a message has gone missing. */
    public void resynchronise() throws IOException {
        post(Map.of("rpc", List.of(), "resynchronize", true));
    }

    private void post(Map<String, ?> fields) throws IOException {
        ObjectNode message = JSON.valueToTree(fields);
        synchronized (this) {
            message.put("csrfToken", settings.at("/uidl/Vaadin-Security-Key").asText())
                    .put("syncId", lastSeen)
                    .put("clientId", sent++);
        }
        receive(send(request("?v-r=uidl&v-uiId=" + settings.get("v-uiId"))
                        .POST(HttpRequest.BodyPublishers.ofString(message.toString())))
                .body());
    }

    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(app.url(path)))
                .header("Cookie", cookie)
                .header("Accept-Language", language)
                .header("Content-Type", "application/json");
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.timeout(Duration.ofMinutes(1)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        arriving.append(part);
        for (int bar = arriving.indexOf("|"); bar > 0; bar = arriving.indexOf("|")) {
            int end = bar + 1 + Integer.parseInt(arriving.substring(0, bar).strip());
            if (arriving.length() < end) {
                break;
            }
            pushedCharacters += end;
            receive(arriving.substring(bar + 1, end));
            arriving.delete(0, end);
        }
        from.request(1);
        return null;
    }

    /** Like a browser, it applies messages in order, so one that is lost stops all that follow. */
    private synchronized void receive(String text) {
        if (!text.startsWith(PREFIX)) {
            return;
        }
        JsonNode message = ThrowingSupplier.of(() -> JSON.readTree(text.substring(PREFIX.length())))
                .get()
                .get(0);
        if (message.has("resynchronize")) {
            lastSeen = message.get("syncId").asInt() - 1;
        }
        early.put(message.path("syncId").asInt(), message);
        while (early.containsKey(lastSeen + 1)) {
            early.remove(++lastSeen).path("changes").forEach(this::apply);
            onChange.accept(this);
        }
    }

    private void apply(JsonNode change) {
        int node = change.get("node").asInt();
        change.path("addNodes").forEach(child -> parents.put(child.asInt(), node));
        if (change.get("type").asText().equals("detach")) {
            nodes.remove(node);
            parents.remove(node);
        } else if (change.has("key")) {
            nodes.computeIfAbsent(node, any -> new TreeMap<>())
                    .put(change.get("key").asText(), change.path("value").asText());
        }
    }

    /** The nodes that have this property, with its value. */
    public synchronized Map<Integer, String> having(String key) {
        return nodes.entrySet().stream()
                .filter(node -> node.getValue().containsKey(key))
                .collect(toMap(Map.Entry::getKey, node -> node.getValue().get(key)));
    }

    @Override
    public synchronized int count(String text) {
        return nodes.values().stream()
                .flatMap(node -> node.values().stream())
                .mapToInt(value -> StringUtils.countOccurrencesOf(value, text))
                .sum();
    }

    @Override
    public long pushedCharacters() {
        return pushedCharacters;
    }

    /** As a closed tab does. */
    @Override
    public void close() throws IOException {
        post(Map.of("rpc", List.of(), "UNLOAD", true));
        if (socket != null) {
            socket.sendClose(WebSocket.NORMAL_CLOSURE, "");
        }
    }
}
