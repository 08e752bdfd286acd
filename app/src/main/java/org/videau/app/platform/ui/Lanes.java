package org.videau.app.platform.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.videau.app.platform.store.ChangeNotices;

/** The threads that redraw pages after a change. One that comes while the server stops has no page left to reach. */
@SpringComponent
public class Lanes {
    private static final int TICK_SECONDS = 15;
    private static final Duration SLOW = Duration.ofMillis(10);
    private static final Duration LONGEST_REST = Duration.ofSeconds(2);
    private static final int REST_PER_WORK = 4;

    private final ScheduledExecutorService prompt =
            new ScheduledThreadPoolExecutor(2, new ThreadPoolExecutor.DiscardPolicy());
    private final ExecutorService leisurely =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

    private final ExecutorService searches = new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
    Lanes(ChangeNotices notices) {
        prompt.scheduleAtFixedRate(
                () -> notices.publish(new TimePassed()), TICK_SECONDS, TICK_SECONDS, TimeUnit.SECONDS);
    }

    public Executor prompt() {
        return prompt;
    }

    /** Its pages take turns, and leave most of a core to the desk. */
    public Executor leisurely() {
        return update -> leisurely.execute(() -> runAndRest(update));
    }

    /** Each search is a drawing of its own, so a room that searches must hold up no other page. */
    public Executor searches() {
        return update -> searches.execute(() -> runAndRest(update));
    }

    private static void runAndRest(Runnable update) {
        long start = System.nanoTime();
        update.run();
        long took = System.nanoTime() - start;
        if (took > SLOW.toNanos()) {
            LockSupport.parkNanos(Math.min(REST_PER_WORK * took, LONGEST_REST.toNanos()));
        }
    }

    @PreDestroy
    void stop() {
        // An interrupt in the middle of a query would make H2 close its file.
        prompt.shutdown();
        leisurely.shutdown();
        searches.shutdown();
    }
}
