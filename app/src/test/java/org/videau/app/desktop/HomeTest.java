package org.videau.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Refusals.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeTest {
    @TempDir
    private Path disk;

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(disk.resolve(file).getParent());
        return Files.writeString(disk.resolve(file), text);
    }

    @Test
    void eachSystemHasItsOwnPlace() {
        Path user = disk.resolve("ann");
        assertThat(Home.of("Windows 11", Map.of("LOCALAPPDATA", disk.toString()), user)
                        .folder())
                .isEqualTo(disk.resolve("Videau"));
        assertThat(Home.of("Mac OS X", Map.of(), user).data())
                .isEqualTo(user.resolve("Library/Application Support/Videau/videau-data"));
        assertThat(Home.of("Linux", Map.of("XDG_DATA_HOME", ""), user).folder())
                .isEqualTo(user.resolve(".local/share/Videau"));
    }

    @Test
    void aDataFolderIsFoundFromItselfItsDatabaseOrWhatHoldsIt() throws IOException {
        Path database = write("old/videau-data/videau.mv.db", "club");
        for (Path chosen : List.of(database, database.getParent(), disk.resolve("old"))) {
            assertThat(Home.dataFolderAt(chosen)).contains(database.getParent());
        }
        assertThat(Home.dataFolderAt(write("old/videau-data/backup.zip", ""))).isEmpty();
        assertThat(Home.dataFolderAt(disk)).isEmpty();
    }

    @Test
    void aDatabaseThatLiesAmongOtherFilesComesAlone() throws IOException {
        Home home = new Home(Files.createDirectories(disk.resolve("home")));
        write("downloads/videau.mv.db", "club");
        write("downloads/holidays.jpg", "");
        home.copyFrom(disk.resolve("downloads"));
        home.adoptTheCopy();
        assertThat(home.data().toFile().list()).containsExactly("videau.mv.db");
    }

    @Test
    void takingOverCopiesEverythingAndDestroysNothing() throws IOException {
        Home home = new Home(disk.resolve("home"));
        write("home/videau-data/videau.mv.db", "before");
        Path original = write("old/videau.mv.db", "club");
        write("old/videau.lock", "");
        write("old/link-key", "key");
        write("old/backups/one.zip", "backup");
        home.copyFrom(disk.resolve("old"));
        home.adoptTheCopy();
        assertThat(home.data().resolve("videau.mv.db")).hasContent("club");
        assertThat(home.data().resolve("link-key")).hasContent("key");
        assertThat(home.data().resolve("backups/one.zip")).hasContent("backup");
        assertThat(original).hasContent("club");
        try (Stream<Path> files = Files.walk(home.folder())) {
            assertThat(files.filter(file -> file.toString().matches(".*replaced-.*mv.db")))
                    .singleElement()
                    .satisfies(kept -> assertThat(kept).hasContent("before"));
        }
        assertRefused(() -> home.copyFrom(home.data()), "desktop.ownFolder");
    }
}
