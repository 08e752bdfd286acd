package org.videau.app.backup;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.videau.app.access.ProblemException;
import org.videau.app.store.BeforeUpgrade;
import org.videau.app.store.DataFolder;

/** The folder of automatic backups. */
@Component
class Shelf implements BeforeUpgrade {
    private static final String UNFINISHED = "videau-unfinished.part";

    private final Path folder;
    private final Clock clock;

    Shelf(DataFolder data, @Value("${videau.backup.dir:}") String chosen, Clock clock) {
        this.folder =
                chosen.isEmpty() ? data.resolve("backups") : Path.of(chosen).toAbsolutePath();
        this.clock = clock;
    }

    Path folder() {
        return folder;
    }

    Path fileOf(Kept backup) {
        return folder.resolve(backup.fileName());
    }

    List<Kept> newestFirst() {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Arrays::stream)
                .flatMap(name -> Kept.named(name).stream())
                .sorted(comparing(Kept::madeAt).reversed())
                .toList();
    }

    @Override
    public void keep(DataSource database) {
        add(database, Kept.Reason.UPGRADE);
    }

    /** Old backups only go once the new one is safe. */
    synchronized void add(DataSource database, Kept.Reason reason) {
        Kept added = new Kept(LocalDateTime.now(clock).withNano(0), reason);
        Path unfinished = folder.resolve(UNFINISHED);
        try {
            Files.createDirectories(folder);
            try {
                BackupWriter.write(database, clock.instant(), Files.newOutputStream(unfinished));
                DataFolder.install(unfinished, fileOf(added));
            } finally {
                Files.deleteIfExists(unfinished);
            }
            List<Kept> all = newestFirst();
            Set<Kept> kept = Kept.worthKeeping(all);
            for (Kept backup : all) {
                // On a clock that was set back, the newest backup looks like the oldest.
                if (!kept.contains(backup) && !backup.equals(added)) {
                    Files.delete(fileOf(backup));
                }
            }
        } catch (IOException | SQLException failure) {
            throw ProblemException.unavailable("backup.cannotWrite", folder, String.valueOf(failure.getMessage()));
        }
    }
}
