package org.videau.app.platform.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.http.HttpStatus;
import org.springframework.util.function.SingletonSupplier;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.ui.kit.HtmlFragment;

/**
 * A page as it was drawn once, and the server-sent events that bring a browser up to it. The HTML is in parts, and a
 * browser that has the snapshot before is only sent those that it lacks.
 */
final class Snapshot {
    /** A browser writes a quote in an attribute, and a bracket in a text, as entities. So no name can hold this. */
    static final String CUT = "<!--\"-->";

    private static final byte[] NOTHING_NEW = "data: {}\n\n".getBytes(UTF_8);

    final HttpStatus status;
    final String title;
    final String state;
    final List<String> parts;

    /** From its content, so that it outlives a restart. */
    final String id;

    private final String idBefore;
    private final byte[] difference;
    private final Supplier<byte[]> whole;

    Snapshot(HttpStatus status, PageContent content, Optional<Snapshot> before) {
        this.status = status;
        this.title = content.title();
        this.state = content.state();
        this.parts = HtmlFragment.piecesOf(content.body());
        this.id = Secrets.hash(title + String.join(CUT, parts)).substring(0, 16);
        this.idBefore = before.map(older -> older.id).orElse(id);
        this.difference = before.map(older -> event(stepsFrom(older.parts))).orElse(NOTHING_NEW);
        this.whole = SingletonSupplier.of(() -> event(stepsFrom(List.of())));
    }

    byte[] eventAfter(String shown) {
        return shown.equals(id) ? NOTHING_NEW : shown.equals(idBefore) ? difference : whole.get();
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

    private byte[] event(ArrayNode steps) {
        return ("data: " + steps.objectNode().put("id", id).put("title", title).set("steps", steps) + "\n\n")
                .getBytes(UTF_8);
    }
}
