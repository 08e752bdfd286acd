package org.videau.app.platform.ui.plain;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;

/** One browser's stream of events. It never makes the server wait, and one that lags is only brought up to date when it reads again. */
final class Spectator implements WriteListener, AsyncListener {
    /** The web server would keep a copy of whatever a stalled phone has not taken. */
    private static final int BYTES_AT_ONCE = 8192;

    private final AsyncContext request;
    private final ServletOutputStream out;
    private final SharedPage page;
    private final Runnable onLeaving;
    private final Queue<ByteBuffer> unsent = new ArrayDeque<>();

    private String shown;

    private boolean due = true;
    private boolean flushed = true;
    private boolean gone;

    Spectator(AsyncContext request, String shown, SharedPage page, Runnable onLeaving) throws IOException {
        this.request = request;
        this.out = request.getResponse().getOutputStream();
        this.shown = shown;
        this.page = page;
        this.onLeaving = onLeaving;
    }

    synchronized void start() {
        request.setTimeout(0);
        request.addListener(this);
        out.setWriteListener(this);
        page.add(this);
    }

    /** Sends an event even if nothing is new, which is how each end learns that the other has gone. */
    void update() {
        synchronized (this) {
            due = true;
        }
        onWritePossible();
    }

    @Override
    public void onWritePossible() {
        try {
            send();
        } catch (IOException | RuntimeException left) {
            close();
        }
    }

    private synchronized void send() throws IOException {
        while (!gone && out.isReady()) {
            if (!unsent.isEmpty()) {
                ByteBuffer event = unsent.element();
                int length = Math.min(event.remaining(), BYTES_AT_ONCE);
                out.write(event.array(), event.arrayOffset() + event.position(), length);
                if (!event.position(event.position() + length).hasRemaining()) {
                    unsent.remove();
                }
                flushed = false;
            } else if (!flushed) {
                out.flush();
                flushed = true;
            } else if (due) {
                Snapshot next = page.latest();
                unsent.addAll(next.eventsAfter(shown));
                shown = next.id;
                due = false;
            } else {
                return;
            }
        }
    }

    /** It holds no lock while the web server ends the request, which calls back. */
    void close() {
        forget();
        try {
            request.complete();
        } catch (IllegalStateException broken) {
            // The web server has ended it, or is about to report the error here.
        }
    }

    private synchronized void forget() {
        if (!gone) {
            gone = true;
            page.remove(this);
            onLeaving.run();
        }
    }

    @Override
    public void onError(Throwable broken) {
        close();
    }

    @Override
    public void onError(AsyncEvent broken) {
        close();
    }

    @Override
    public void onComplete(AsyncEvent ended) {
        forget();
    }

    @Override
    public void onTimeout(AsyncEvent never) {}

    @Override
    public void onStartAsync(AsyncEvent never) {}
}
