package org.videau.app.desktop;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The jar, and the options of the Java that runs it. */
record Program(Path jar, List<String> options) {
    static final String ARCHIVE = "videau.jsa";

    /**
     * The optimising compiler would take a core for seconds, to polish code that only runs at the start. With twenty times the
     * usual thresholds it leaves that alone, and still reaches the engine's loops.
     */
    private static final List<String> QUICK_START = List.of(
            "-Xms256m",
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=12000",
            "-XX:Tier4CompileThreshold=300000",
            "-XX:Tier4BackEdgeThreshold=800000");

    static Program installed() {
        try {
            URI own = Program.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI();
            Path jar = Path.of(own);
            // Java refuses an archive once its jar's date has changed, as unpacking does. If this fails, a start is
            // only slower.
            jar.toFile().setLastModified(0);
            return new Program(jar, QUICK_START).with("-XX:SharedArchiveFile=" + ARCHIVE);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    Program with(String option) {
        return new Program(
                jar, Stream.concat(options.stream(), Stream.of(option)).toList());
    }

    /** Java 17 uses a class archive only with the path that it was made with, so the jar is named from its own folder. */
    ProcessBuilder java(String last) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                jar.getFileName().toString()));
        command.addAll(options);
        command.add(last);
        return new ProcessBuilder(command).directory(jar.resolveSibling("").toFile());
    }
}
