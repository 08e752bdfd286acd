package org.videau.app.platform.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.ui.kit.HtmlFragment;

/**
 * A page as it was drawn once, and the server-sent events that bring a browser up to it. The HTML is in parts, and an
 * event holds only those that are new. A browser that is far behind is told to fetch the page again, which is compressed.
 */
final class Snapshot {
    /** A browser writes a quote in an attribute, and a bracket in a text, as entities. So no name can hold this. */
    static final String CUT = "<!--\"-->";

    private static final int MOST_STEPS_BEHIND = 8;
    private static final int LARGEST_EVENT = 100_000;
    private static final byte[] NOTHING_NEW = event("{}");
    private static final byte[] FETCH_AGAIN = event("{\"fetch\":true}");

    final HttpStatus status;
    final String title;
    final String state;
    final List<String> parts;

    /** From its content, so that it outlives a restart. */
    final String id;

    /** The last few, oldest first. */
    private final List<Difference> differences;

    private record Difference(String from, ByteBuffer event) {}

    Snapshot(HttpStatus status, PageContent content, Optional<Snapshot> before) {
        this.status = status;
        this.title = content.title();
        this.state = content.state();
        this.parts = HtmlFragment.piecesOf(content.body());
        this.id = Secrets.hash(title + state + String.join(CUT, parts)).substring(0, 16);
        this.differences = before.map(this::differencesAfter).orElse(List.of());
    }

    /** At least one. */
    List<ByteBuffer> eventsAfter(String shown) {
        if (shown.equals(id)) {
            return List.of(ByteBuffer.wrap(NOTHING_NEW));
        }
        List<ByteBuffer> events = differences.stream()
                .dropWhile(difference -> !difference.from().equals(shown))
                .map(difference -> difference.event().duplicate())
                .toList();
        return events.isEmpty() ? List.of(ByteBuffer.wrap(FETCH_AGAIN)) : events;
    }

    private List<Difference> differencesAfter(Snapshot before) {
        ArrayNode steps = stepsFrom(before.parts);
        byte[] event = event(steps.objectNode()
                .put("id", id)
                .put("title", title)
                .set("steps", steps)
                .toString());
        return event.length > LARGEST_EVENT
                ? List.of()
                : Stream.concat(
                                before.differences.stream()
                                        .skip(Math.max(0, before.differences.size() + 1 - MOST_STEPS_BEHIND)),
                                Stream.of(new Difference(before.id, ByteBuffer.wrap(event))))
                        .toList();
    }

    /** Each step is a new part, or the start and the end of a run of old ones. */
    private ArrayNode stepsFrom(List<String> old) {
        Map<String, Integer> places = new HashMap<>();
        IntStream.range(0, old.size()).forEach(place -> places.putIfAbsent(old.get(place), place));
        ArrayNode steps = JsonNodeFactory.instance.arrayNode();
        int next = 0;
        while (next < parts.size()) {
            Integer start = places.get(parts.get(next));
            if (start == null) {
                steps.add(parts.get(next++));
            } else {
                int end = start;
                while (next < parts.size()
                        && end < old.size()
                        && parts.get(next).equals(old.get(end))) {
                    next++;
                    end++;
                }
                steps.addArray().add(start).add(end);
            }
        }
        return steps;
    }

    private static byte[] event(String json) {
        return ("data: " + json + "\n\n").getBytes(UTF_8);
    }
}
