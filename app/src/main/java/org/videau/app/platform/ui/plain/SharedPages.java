package org.videau.app.platform.ui.plain;

import com.vaadin.flow.spring.annotation.SpringComponent;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.SmartLifecycle;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.Lanes;
import org.videau.app.platform.ui.TimePassed;

/** The plain pages that someone watches or has just asked for, and the bounds on what they cost. */
@SpringComponent
@ConditionalOnWebApplication
class SharedPages implements SmartLifecycle {
    private static final int MOST_PAGES = 1000;

    /** The web server's buffers take half of this for a stream. The other half is left to the club. */
    private static final long HEAP_FOR_A_STREAM = 175_000;

    /** Under {@code server.tomcat.max-connections}, so that the desk always gets in. */
    private static final int MOST_STREAMS = 15_000;

    private final Map<PageAddress, Kept> pages = new ConcurrentHashMap<>();

    // A large bracket takes megabytes to draw, and the web server has many threads.
    private final Semaphore readers = new Semaphore(4, true);
    private final Semaphore searchers = new Semaphore(1, true);

    private final Semaphore streams;
    private final PlainFrame frame;
    private final ChangeNotices notices;
    private final Lanes lanes;

    private volatile boolean running;

    private record Kept(SharedPage page, Runnable unsubscribe) {}

    SharedPages(
            PlainFrame frame,
            ChangeNotices notices,
            Lanes lanes,
            @Value("${videau.most-spectators:}") Optional<Integer> most) {
        this.frame = frame;
        this.notices = notices;
        this.lanes = lanes;
        this.streams = new Semaphore(
                most.orElse((int) Math.min(MOST_STREAMS, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_STREAM)));
        notices.subscribe(Topic.of(TimePassed.class), () -> lanes.prompt().execute(this::tick));
    }

    Snapshot forANewReader(PlainPage kind, PageAddress address) {
        return inTurn(address, pageAt(kind, address)::forANewReader);
    }

    /** Past the bounds, the browser gets one event and then asks again, so that it is late but never left out. */
    void stream(
            PlainPage kind, PageAddress address, String shown, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        SharedPage page = pageAt(kind, address);
        Snapshot now = inTurn(address, page::current);
        if (!join(page, address, shown, request)) {
            for (ByteBuffer event : now.eventsAfter(shown)) {
                Channels.newChannel(response.getOutputStream()).write(event);
            }
        }
    }

    private Snapshot inTurn(PageAddress address, Supplier<Snapshot> drawing) {
        Semaphore turns = address.search().isEmpty() ? readers : searchers;
        turns.acquireUninterruptibly();
        try {
            return drawing.get();
        } finally {
            turns.release();
        }
    }

    private synchronized boolean join(SharedPage page, PageAddress address, String shown, HttpServletRequest request)
            throws IOException {
        if (!running || kept(address).filter(page::equals).isEmpty() || !streams.tryAcquire()) {
            return false;
        }
        new Spectator(request.startAsync(), shown, page, streams::release).start();
        return true;
    }

    private Optional<SharedPage> kept(PageAddress address) {
        return Optional.ofNullable(pages.get(address)).map(Kept::page);
    }

    private synchronized SharedPage pageAt(PlainPage kind, PageAddress address) {
        if (pages.size() >= MOST_PAGES && !pages.containsKey(address)) {
            forgetTheUnwatched();
        }
        if (pages.size() < MOST_PAGES) {
            pages.computeIfAbsent(address, any -> {
                SharedPage page = newPage(kind, address);
                return new Kept(page, notices.subscribe(kind.changes(address), page::changed));
            });
        }
        return kept(address).orElseGet(() -> newPage(kind, address));
    }

    private SharedPage newPage(PlainPage kind, PageAddress address) {
        return new SharedPage(
                before -> frame.draw(kind, address, before),
                notices::count,
                !address.search().isEmpty()
                        ? lanes.searches()
                        : kind.isLeisurely() ? lanes.leisurely() : lanes.prompt());
    }

    private void tick() {
        forgetTheUnwatched();
        pages.values().forEach(kept -> kept.page().tick());
    }

    private synchronized void forgetTheUnwatched() {
        pages.forEach((address, kept) -> {
            if (kept.page().spectators() == 0) {
                kept.unsubscribe().run();
                pages.remove(address);
            }
        });
    }

    @Override
    public void start() {
        running = true;
    }

    /** The web server would wait for these requests to end. */
    @Override
    public void stop() {
        running = false;
        pages.values().forEach(kept -> kept.page().close());
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
