package org.videau.simulator.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.videau.simulator.bulk.Progress;

/** The person at the terminal: they see how far a run has got, and Ctrl-C gets them the report so far. */
final class Watch {
    private static final int PATIENCE_SECONDS = 30;
    private static final int REFRESH_MILLIS = 500;

    private final Progress progress = new Progress();
    private final CountDownLatch reported = new CountDownLatch(1);

    Progress progress() {
        return progress;
    }

    /** Runs as the process is told to stop, and holds it until the report is out. */
    void interrupt() {
        progress.cancel();
        try {
            if (!reported.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("videau-sim: stopped before a report was ready.");
            }
        } catch (InterruptedException alreadyLeaving) {
            Thread.currentThread().interrupt();
        }
    }

    void reported() {
        reported.countDown();
    }

    @SuppressWarnings({"FutureReturnValueIgnored", "SystemConsoleNull"
    }) // The task ends with its executor; Java 17 has no better test.
    <T> T showing(long items, Supplier<T> work) {
        if (System.console() == null || Files.isRegularFile(Path.of("/dev/stderr"))) {
            return work.get();
        }
        ScheduledExecutorService refresher = Executors.newSingleThreadScheduledExecutor();
        try (ProgressBar bar = new ProgressBarBuilder()
                .setInitialMax(items)
                .setStyle(ProgressBarStyle.ASCII)
                .setMaxRenderedLength(79)
                .clearDisplayOnFinish()
                .build()) {
            refresher.scheduleAtFixedRate(
                    () -> bar.stepTo(progress.done()), REFRESH_MILLIS, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
            return work.get();
        } finally {
            refresher.shutdownNow();
        }
    }
}
