package org.videau.app.load;

import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/** Someone at a board on a {@link Page}, who makes the first legal move. */
record Seat(Page page) {

    /** Takes one action, if there is one to take, and tells {@code timed} its label and the nanoseconds until the board changed. */
    void act(ObjLongConsumer<String> timed) {
        page.having("picture").forEach((board, text) -> {
            try {
                long start = System.nanoTime();
                action(board, new ObjectMapper().readTree(text)).ifPresent(label -> {
                    await().alias("the action is taken")
                            .pollInSameThread()
                            .pollDelay(Duration.ZERO)
                            .pollInterval(Duration.ofMillis(5))
                            .until(() -> !text.equals(page.having("picture").get(board)));
                    timed.accept(label, System.nanoTime() - start);
                });
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private Optional<String> action(int board, JsonNode picture) throws IOException {
        JsonNode legal = picture.at("/legal/0");
        if (legal.isMissingNode() && !picture.has("prompt")) {
            return page.press("Take") ? Optional.of("Take") : Optional.empty();
        }
        page.fire(
                board,
                legal.isMissingNode() ? "board-tap" : "board-move",
                Map.of(
                        "event.detail",
                        Map.of(
                                "version",
                                picture.get("version"),
                                "from",
                                legal.path(0).asInt(),
                                "to",
                                legal.path(1).asInt())));
        return Optional.of(legal.isMissingNode() ? picture.get("prompt").asText() : "Move");
    }
}
