package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.videau.app.journey.Api;

/** Enters results a second apart, and times each from its request to each page. */
final class Arrivals {
    private static final int RESULT_EVERY_MILLIS = 1000;

    final Timings delays = new Timings();
    final Timings saves = new Timings();

    private final Map<Integer, Long> sentAt = new ConcurrentHashMap<>();
    private final int alreadyPlayed;
    private int pages;

    Arrivals(int alreadyPlayed) {
        this.alreadyPlayed = alreadyPlayed;
    }

    /** For one more page. A result has reached it once it shows that many finished matches. */
    Consumer<Shown> listener() {
        pages++;
        AtomicInteger shown = new AtomicInteger(alreadyPlayed);
        return page -> {
            int finished = page.count("\"match done\"");
            while (shown.get() < finished) {
                delays.add(System.nanoTime() - sentAt.get(shown.incrementAndGet()));
            }
        };
    }

    /** It fails unless every result reaches every page. */
    void enter(Api api, String tournament, int results) throws Exception {
        for (int result = alreadyPlayed + 1; result <= alreadyPlayed + results; result++) {
            JsonNode match = api.ready(tournament).get(0);
            sentAt.put(result, System.nanoTime());
            assertThat(api.win(match, "a").status()).isEqualTo(200);
            saves.add(System.nanoTime() - sentAt.get(result));
            Thread.sleep(RESULT_EVERY_MILLIS);
        }
        await().untilAsserted(() -> assertThat(delays.count()).isEqualTo(pages * results));
    }
}
