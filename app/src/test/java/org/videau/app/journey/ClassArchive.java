package org.videau.app.journey;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.springframework.util.FileSystemUtils;
import org.videau.app.load.Page;

/** The tests start the jar dozens of times, and classes that the JVM has archived save a third of each start. */
final class ClassArchive {
    private static final Path FILE =
            Path.of("target", "videau-" + Runtime.version() + ".jsa").toAbsolutePath();

    private ClassArchive() {}

    /** None on a JVM that shares no classes. */
    static synchronized List<String> options() throws IOException, InterruptedException {
        if (!System.getProperty("java.vm.info").contains("sharing")) {
            return List.of();
        }
        if (FILE.toFile().lastModified() < RunningApp.JAR.toFile().lastModified()) {
            Path folder = Files.createTempDirectory(FILE.getParent(), "archiving");
            // Made apart, since the other test process may be doing the same.
            Path made = folder.resolve("classes.jsa");
            try (RunningApp app = new RunningApp(
                            folder,
                            RunningApp.AS_SHIPPED,
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-XX:ArchiveClassesAtExit=" + made)
                    .start()) {
                new Page(app, "", "en", page -> {});
                app.stop();
            }
            Files.move(made, FILE, StandardCopyOption.ATOMIC_MOVE);
            FileSystemUtils.deleteRecursively(folder);
        }
        return List.of("-XX:SharedArchiveFile=" + FILE, "-Xlog:disable");
    }
}
