package org.videau.app.desktop;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import org.videau.app.platform.store.DataFolder;
import org.videau.app.platform.text.ProblemException;

/** Where the installed application keeps everything, so that the program itself can be replaced. */
record Home(Path folder) {
    private static final String DATABASE = "videau.mv.db";
    private static final String DATA = "videau-data";
    private static final String COPY = DATA + ".part";
    private static final String LOCK = "videau.lock";

    /** Not Windows's roaming folder, nor Documents: a database must stay out of what is synchronised. */
    static Home of(String system, Map<String, String> environment, Path user) {
        Path parent = system.startsWith("Windows")
                ? variable(environment, "LOCALAPPDATA").orElse(user.resolve("AppData/Local"))
                : system.startsWith("Mac")
                        ? user.resolve("Library/Application Support")
                        : variable(environment, "XDG_DATA_HOME").orElse(user.resolve(".local/share"));
        return new Home(parent.resolve("Videau"));
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
    }

    Path data() {
        return folder.resolve(DATA);
    }

    Path log() {
        return folder.resolve("videau.log");
    }

    /** The data folder that was meant, if the choice is that, its database or the folder that holds it. */
    static Optional<Path> dataFolderAt(Path chosen) {
        return Stream.of(chosen, chosen.resolve(DATA), chosen.endsWith(DATABASE) ? chosen.resolveSibling("") : chosen)
                .filter(candidate -> Files.isRegularFile(candidate.resolve(DATABASE)))
                .findFirst();
    }

    /** Copies another data folder beside the one in use, which may go on being served. */
    void copyFrom(Path source) throws IOException {
        if (Files.exists(data()) && Files.isSameFile(source, data())
                || folder.toRealPath().startsWith(source.toRealPath())) {
            throw ProblemException.invalid("desktop.ownFolder", source);
        }
        Path copy = folder.resolve(COPY);
        FileSystemUtils.deleteRecursively(copy);
        Path lock = source.resolve(LOCK);
        // With no lock beside it, the database has been carried alone into some other folder.
        boolean whole = Files.exists(lock);
        try (FileChannel held = FileChannel.open(whole ? lock : source.resolve(DATABASE));
                Stream<Path> files = whole ? Files.list(source) : Stream.of(source.resolve(DATABASE))) {
            if (held.tryLock(0, Long.MAX_VALUE, true) == null) {
                throw ProblemException.unavailable("desktop.stopTheOld", source);
            }
            DataFolder.keepPrivate(Files.createDirectories(copy));
            for (Path file : files.filter(file -> !file.endsWith(LOCK)).toList()) {
                FileSystemUtils.copyRecursively(file, copy.resolve(file.getFileName()));
            }
        }
    }

    /** Puts that copy in place, while the server is stopped. What was there is kept. */
    void adoptTheCopy() throws IOException {
        if (Files.exists(data())) {
            Files.move(data(), Files.createTempDirectory(folder, "replaced-").resolve(DATA));
        }
        Files.move(folder.resolve(COPY), data());
    }
}
