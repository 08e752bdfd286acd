package org.videau.app.platform.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.annotation.PreDestroy;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.videau.app.platform.text.ProblemException;

/** The club's folder, locked for as long as the program runs. The system lifts the lock if the process is killed. */
@Component
public class DataFolder {
    /** Writes stop short of a full disk, so that none has to fail halfway. */
    private static final long RESERVE_BYTES = 8L << 20;

    private final Path path;
    private final FileChannel lock;

    public DataFolder(@Value("${videau.data-dir}") String folder) {
        path = Path.of(folder).toAbsolutePath().normalize();
        if (path.toString().contains(";")) {
            // H2 would read what follows as its settings.
            throw ProblemException.unavailable("start.folderName", path);
        }
        try {
            keepPrivate(Files.createDirectories(path));
            lock = FileChannel.open(path.resolve("videau.lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                throw ProblemException.unavailable("start.alreadyRunning", path);
            }
            FileSystemUtils.deleteRecursively(scratch());
        } catch (IOException failure) {
            requireRoom(0);
            throw ProblemException.unavailable("start.folderUnusable", path);
        }
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    /** A new folder on the same disk. Whatever is left in it goes at the next start. */
    public Path newScratchFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(scratch()), "");
    }

    public void requireRoom(long bytes) {
        File disk = path.toFile();
        if (disk.getTotalSpace() > 0 && disk.getUsableSpace() < bytes + RESERVE_BYTES) {
            throw ProblemException.unavailable("problem.diskFull");
        }
    }

    /** Shuts out the machine's other accounts, where the disk has such rights. */
    public static Path keepPrivate(Path path) {
        try {
            Files.setPosixFilePermissions(
                    path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwx------" : "rw-------"));
        } catch (UnsupportedOperationException | IOException noSuchRights) {
            // Windows gives a file the rights of its folder, and a memory stick has none.
        }
        return path;
    }

    /** Gives a finished file its name in one step, so that a crash leaves either the old file or the new one. */
    public static void install(Path finished, Path target) throws IOException {
        try (FileChannel file = FileChannel.open(finished, WRITE)) {
            file.force(true);
        }
        Files.move(finished, target, ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(target.getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder as a file.
        }
    }

    private Path scratch() {
        return path.resolve("scratch");
    }

    @PreDestroy
    void unlock() throws IOException {
        lock.close();
    }
}
