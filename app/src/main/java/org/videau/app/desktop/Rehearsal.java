package org.videau.app.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** Run by the build: it opens a new club's first page, and archives the classes that this took, which halves a start. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] none) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("videau-rehearsal");
        Path classes = folder.resolve("classes.txt");
        Program program = Program.installed();
        ServerProcess server = ServerProcess.start(
                program.with("-XX:DumpLoadedClassList=" + classes),
                new Home(folder),
                "--server.address=127.0.0.1",
                "--server.port=0");
        try {
            URI setup = URI.create(server.ask(Request.PAGE, "").get(0));
            // Vaadin's page asks for its screen with "init".
            for (String page : List.of(
                    setup.getPath(), "/?v-r=init&location=" + setup.getPath().substring(1), "/styles/videau.css")) {
                try (InputStream answer = setup.resolve(page).toURL().openStream()) {
                    answer.readAllBytes();
                }
            }
        } finally {
            server.stop();
        }
        Process archiver = program.with("-XX:SharedClassListFile=" + classes)
                .java("-Xshare:dump")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int status = archiver.waitFor();

        FileSystemUtils.deleteRecursively(folder);
        System.exit(status);
    }
}
