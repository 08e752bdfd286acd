package org.videau.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Install;
import org.videau.app.journey.RunningApp;
import org.videau.app.people.StaffService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;

/** What the small window does, with the packaged jar and without a display. */
class LauncherIT implements Launcher.Screen {
    private final List<String> told = new ArrayList<>();
    private Status status;
    private String browsed;
    private Launcher launcher;

    @Override
    public void show(Status now) {
        status = now;
    }

    @Override
    public void tell(String message) {
        told.add(message);
    }

    @Override
    public void showPassword(String account, String password) {
        told.add(password);
    }

    @Override
    public void browse(String address) {
        browsed = address;
    }

    @AfterEach
    void stop() {
        launcher.stop();
    }

    @Test
    void aDamagedClubIsToldThenReplacedByAnOldFolderWhosePasswordIsReset(@TempDir Path disk) throws Exception {
        Home home = new Home(disk.resolve("Zoe et Noe"));
        Files.writeString(Files.createDirectories(home.data()).resolve("videau.mv.db"), "garbled");
        Path old = disk.resolve("old/videau-data");
        try (Install install = Install.in(old, "--videau.backup.automatic=false")) {
            install.get(StaffService.class).add(Actor.COMMAND_LINE, "Zoé", "forgotten", Role.ORGANISER);
        }
        launcher = new Launcher(
                new Program(RunningApp.JAR, RunningApp.quickOptions()),
                home,
                this,
                "--server.address=127.0.0.1",
                "--server.port=0");

        launcher.start();
        assertThat(status)
                .isInstanceOfSatisfying(
                        Status.Failed.class,
                        failed -> assertThat(failed.reason())
                                .contains(home.data().resolve("videau.mv.db").toString())
                                .doesNotContain("--"));
        assertThat(browsed).isNull();

        launcher.takeOver(old.getParent());
        assertThat(status).isEqualTo(new Status.Running(Optional.empty(), List.of("Zoé")));
        assertThat(browsed).matches("http://localhost:\\d+/");

        launcher.resetPassword("Zoé");
        launcher.stop();
        assertThat(home.data().resolve("backups").toFile().list())
                .as("a backup on stopping")
                .isNotEmpty();
        assertThat(told.get(1)).matches("[a-z2-9]{14}");
    }
}
