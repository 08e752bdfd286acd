package org.videau.app.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;
import org.springframework.util.function.ThrowingFunction;
import org.videau.app.journey.Server;

/** A plain page without a browser: its document, and then its stream of events. */
public final class Watcher implements Shown, Flow.Subscriber<String> {
    private static final String CUT = "<!--\"-->";
    private static final Pattern MAIN =
            Pattern.compile("<main data-snapshot=\"(\\w+)\"[^>]*>(.*)</main>", Pattern.DOTALL);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    private static final ObjectMapper JSON = new ObjectMapper();

    // Thousands of watchers share their cores with the server, so each line is read once and each part searched once.
    private static final Map<String, JsonNode> EVENTS = new ConcurrentHashMap<>();
    private static final Map<String, Map<String, Integer>> COUNTS = new ConcurrentHashMap<>();

    private final CompletableFuture<Boolean> firstEvent = new CompletableFuture<>();
    private final HttpRequest.Builder request;
    private final String url;
    private final HttpRequest document;
    private final HttpHeaders headers;
    private final String snapshot;
    private Consumer<? super Watcher> onChange;
    private volatile List<String> parts;
    private volatile Flow.Subscription stream;
    private volatile boolean ended;
    private volatile long pushedCharacters;

    public Watcher(Server app, String route, String language) {
        url = app.url(route);
        request = HttpRequest.newBuilder(URI.create(url)).header("Accept-Language", language);
        document = request.build();
        HttpResponse<String> page =
                HTTP.sendAsync(document, HttpResponse.BodyHandlers.ofString()).join();
        MatchResult main = mainOf(page);
        headers = page.headers();
        snapshot = main.group(1);
        parts = partsOf(main);
    }

    private static MatchResult mainOf(HttpResponse<String> page) {
        return MAIN.matcher(page.body()).results().findFirst().orElseThrow();
    }

    private static List<String> partsOf(MatchResult main) {
        return Stream.of(StringUtils.delimitedListToStringArray(main.group(2), CUT))
                .map(String::intern)
                .toList();
    }

    /** Whose stream it is. */
    public Watcher withCookie(String cookie) {
        request.header("Cookie", cookie);
        return this;
    }

    /** Returns once the first event has come. */
    public Watcher live(Consumer<? super Watcher> listener) {
        onChange = listener;
        HTTP.sendAsync(
                request.uri(URI.create(url + (url.contains("?") ? "&" : "?") + "since=" + snapshot))
                        .build(),
                HttpResponse.BodyHandlers.fromLineSubscriber(this));
        firstEvent.orTimeout(1, TimeUnit.MINUTES).join();
        return this;
    }

    @Override
    public void onSubscribe(Flow.Subscription lines) {
        stream = lines;
        lines.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(String line) {
        JsonNode event = EVENTS.computeIfAbsent(
                line, ThrowingFunction.of(any -> JSON.readTree(line.replaceFirst("^data: ", ""))));
        JsonNode steps = event.path("steps");
        if (event.has("fetch")) {
            // A browser would also open its stream again. The server takes this one to be up to date.
            HTTP.sendAsync(document, HttpResponse.BodyHandlers.ofString()).thenAccept(page -> {
                parts = partsOf(mainOf(page));
                onChange.accept(this);
            });
        }
        if (steps.isArray()) {
            List<String> next = new ArrayList<>();
            steps.forEach(step -> next.addAll(
                    step.isArray()
                            ? parts.subList(step.get(0).asInt(), step.get(1).asInt())
                            : List.of(step.asText().intern())));
            parts = next;
            pushedCharacters += line.length();
            onChange.accept(this);
        }
        firstEvent.complete(true);
    }

    @Override
    public void onError(Throwable broken) {
        ended = true;
    }

    @Override
    public void onComplete() {
        ended = true;
    }

    public boolean hasEnded() {
        return ended;
    }

    public HttpHeaders headers() {
        return headers;
    }

    @Override
    public int count(String text) {
        Map<String, Integer> known = COUNTS.computeIfAbsent(text, any -> new ConcurrentHashMap<>());
        return parts.stream()
                .mapToInt(part -> known.computeIfAbsent(part, any -> StringUtils.countOccurrencesOf(part, text)))
                .sum();
    }

    @Override
    public long pushedCharacters() {
        return pushedCharacters;
    }

    @Override
    public void close() {
        stream.cancel();
    }
}
