package org.videau.app.desktop;

import static javax.swing.SwingUtilities.invokeLater;
import static org.videau.app.desktop.Desktop.tr;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Joins the window, on Swing's thread, to the launcher, on its own. */
final class Controls implements Launcher.Screen {
    private static final int REFRESH_SECONDS = 2;
    private static final int KNOCK_MILLISECONDS = 250;

    private static final Status STOPPING = new Status.Busy("desktop.stopping");

    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor();
    private final Home home;
    private final Launcher launcher;
    private @Nullable SmallWindow window;
    private Status status = new Status.Busy("desktop.starting");

    private Controls(Home home, String... flags) {
        this.home = home;
        this.launcher = new Launcher(Program.installed(), home, this, flags);
    }

    /** The server first, since it takes the longest. */
    static void start(Home home, OnlyCopy copy, String... flags) {
        Controls controls = new Controls(home, flags);
        controls.worker.execute(controls.launcher::start);
        invokeLater(() -> new Timer(KNOCK_MILLISECONDS, tick -> controls.answer(copy)).start());
        controls.refreshRegularly();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It shows its own failures.
    private void refreshRegularly() {
        worker.scheduleWithFixedDelay(launcher::refresh, REFRESH_SECONDS, REFRESH_SECONDS, TimeUnit.SECONDS);
    }

    private SmallWindow window() {
        if (window == null) {
            window = new SmallWindow(this::quit, this::bringUp);
        }
        return window;
    }

    private void answer(OnlyCopy copy) {
        if (copy.wasKnockedAt()) {
            bringUp();
        }
    }

    private void bringUp() {
        window().bringUp();
        if (status instanceof Status.Running) {
            worker.execute(launcher::open);
        }
    }

    @Override
    public void show(Status now) {
        invokeLater(() -> {
            if (window == null || !(now.equals(status) || status.equals(STOPPING))) {
                status = now;
                draw();
            }
        });
    }

    private void draw() {
        SmallWindow.Page page = window().newPage();
        if (status instanceof Status.Busy busy) {
            page.title(tr(busy.text())).text(tr("desktop.wait"));
        } else if (status instanceof Status.Running running) {
            page.title(tr("desktop.running")).mainButton(tr("desktop.open"), () -> worker.execute(launcher::open));
            running.addressForPhones()
                    .ifPresentOrElse(
                            address -> page.text(tr("desktop.phones")).copyable(address),
                            () -> page.text(tr("desktop.noNetwork")));
            if (running.accounts().isEmpty()) {
                page.text(tr("desktop.newClub")).button(tr("desktop.takeOver"), this::takeOver);
            } else {
                page.text(tr("desktop.keepOpen")).button(tr("desktop.reset"), () -> resetPassword(running.accounts()));
            }
        } else if (status instanceof Status.Failed failed) {
            page.title(tr("desktop.failed"))
                    .text(failed.reason().isEmpty() ? tr("desktop.noReason") : failed.reason())
                    .text(tr("desktop.log", home.log()))
                    .mainButton(tr("desktop.retry"), () -> worker.execute(launcher::start))
                    .button(tr("desktop.restore"), this::restore);
        }
        page.button(tr("desktop.quit"), this::quit).show();
    }

    private void resetPassword(List<String> accounts) {
        window().choose(tr("desktop.whose"), accounts, tr("desktop.newPassword"))
                .ifPresent(account -> worker.execute(() -> launcher.resetPassword(account)));
    }

    /** The club may have been set up in the browser while the file was being chosen. */
    private void takeOver() {
        window().chooseFileOrFolder(tr("desktop.chooseClub"))
                .filter(chosen -> (status instanceof Status.Running running
                                && running.accounts().isEmpty())
                        || agreesToReplace(chosen))
                .ifPresent(chosen -> worker.execute(() -> launcher.takeOver(chosen)));
    }

    /** Never a folder: only a restore remembers what has been revoked since. */
    private void restore() {
        window().chooseZip(tr("desktop.restore"), home.data().resolve("backups"))
                .filter(this::agreesToReplace)
                .ifPresent(chosen -> worker.execute(() -> launcher.takeOver(chosen)));
    }

    private boolean agreesToReplace(Path chosen) {
        return window().confirm(tr("desktop.replaceHelp", chosen), tr("desktop.replace"));
    }

    private void quit() {
        if (status instanceof Status.Busy) {
            // The worker is taken, perhaps for good. The server stops by itself once the window has gone.
            System.exit(0);
        }
        if (status instanceof Status.Failed || window().confirm(tr("desktop.quitHelp"), tr("desktop.quit"))) {
            status = STOPPING;
            draw();
            worker.execute(() -> {
                launcher.stop();
                System.exit(0);
            });
        }
    }

    @Override
    public void tell(String message) {
        invokeLater(() -> window().tell(message, ""));
    }

    @Override
    public void showPassword(String account, String password) {
        invokeLater(() -> window().tell(tr("desktop.password", account), password));
    }

    @Override
    public void browse(String address) {
        Browser.open(address, () -> invokeLater(() -> window().tell(tr("desktop.noBrowser"), address)));
    }
}
