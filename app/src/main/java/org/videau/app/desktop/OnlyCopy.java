package org.videau.app.desktop;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.videau.app.platform.store.DataFolder;

/** Keeps to one window for each user. A second copy leaves a file for the first to find, and stops. */
record OnlyCopy(FileChannel lock, Path knock) {
    /** Empty if another copy runs, which has then been knocked at. */
    static Optional<OnlyCopy> claim(Home home) throws IOException {
        DataFolder.keepPrivate(Files.createDirectories(home.folder()));
        Path knock = home.folder().resolve("window.knock");
        FileChannel lock = FileChannel.open(home.folder().resolve("window.lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            Files.write(knock, new byte[0]);
            return Optional.empty();
        }
        Files.deleteIfExists(knock);
        return Optional.of(new OnlyCopy(lock, knock));
    }

    boolean wasKnockedAt() {
        return knock.toFile().delete();
    }
}
