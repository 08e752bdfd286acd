package org.videau.app.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;

/** What the window's buttons do. One thread calls it, and never Swing's. */
final class Launcher {
    private final Program program;
    private final Home home;
    private final Screen screen;
    private final String[] flags;
    private @Nullable ServerProcess server;

    interface Screen {
        void show(Status status);

        void tell(String message);

        void showPassword(String account, String password);

        void browse(String address);
    }

    Launcher(Program program, Home home, Screen screen, String... flags) {
        this.program = program;
        this.home = home;
        this.screen = screen;
        this.flags = flags.clone();
    }

    void start() {
        screen.show(new Status.Busy("desktop.starting"));
        stop();
        try {
            server = ServerProcess.start(program, home, flags);
            open();
            refresh();
        } catch (IOException failure) {
            fail(failure);
        }
    }

    void open() {
        try {
            if (server != null) {
                screen.browse(server.ask(Request.PAGE, "").get(0));
            }
        } catch (IOException failure) {
            fail(failure);
        }
    }

    /** It also finds out that the server has died. */
    void refresh() {
        try {
            if (server != null) {
                screen.show(new Status.Running(
                        server.ask(Request.ADDRESS_FOR_PHONES, "").stream().findFirst(),
                        server.ask(Request.ACCOUNTS, "")));
            }
        } catch (IOException failure) {
            fail(failure);
        }
    }

    void resetPassword(String account) {
        try {
            if (server != null) {
                screen.showPassword(
                        account, server.ask(Request.NEW_PASSWORD, account).get(0));
            }
        } catch (IOException failure) {
            screen.tell(reasonOf(failure));
        }
    }

    /** From a data folder or a backup. */
    void takeOver(Path chosen) {
        Optional<Path> folder = Home.dataFolderAt(chosen);
        screen.show(new Status.Busy("desktop.takingOver"));
        try {
            if (folder.isPresent()) {
                home.copyFrom(folder.get());
                stop();
                home.adoptTheCopy();
                screen.tell(Desktop.tr("desktop.copied", folder.get()));
            } else if (Files.isRegularFile(chosen)) {
                stop();
                ServerProcess.start(program, home, "--restore=" + chosen.toAbsolutePath())
                        .stop()
                        .ifPresent(screen::tell);
            } else {
                screen.tell(Desktop.tr("desktop.noClubThere", chosen));
            }
        } catch (IOException | ProblemException failure) {
            screen.tell(reasonOf(failure));
        }
        if (server == null) {
            start();
        } else {
            refresh();
        }
    }

    void stop() {
        if (server != null) {
            server.stop();
            server = null;
        }
    }

    /** A server that still answers is left running: a full disk or a busy database may mend. */
    private void fail(IOException failure) {
        screen.show(new Status.Failed(reasonOf(failure)));
    }

    private static String reasonOf(Exception failure) {
        if (failure instanceof ProblemException problem) {
            return problem.reason().in(Locale.getDefault());
        }
        return failure instanceof ServerProcess.Failure ? String.valueOf(failure.getMessage()) : failure.toString();
    }
}
