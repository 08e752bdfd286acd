package org.videau.app.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The server, in a Java of its own. The window outlives whatever happens to it, and can say what that was. */
final class ServerProcess {

    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;
    private final CompletableFuture<String> complaint;

    /** The message is in the machine's language, and fit to show. */
    static final class Failure extends IOException {
        Failure(String reason) {
            super(reason);
        }
    }

    private ServerProcess(Process process) {
        this.process = process;
        this.requests = process.outputWriter(UTF_8);
        this.answers = process.inputReader(UTF_8);
        this.complaint = CompletableFuture.supplyAsync(() -> lastLine(process), task -> new Thread(task).start());
    }

    static ServerProcess start(Program program, Home home, String... flags) throws IOException {
        ServerProcess server = new ServerProcess(
                program.with("-Duser.language=" + Locale.getDefault().getLanguage())
                        .java(ServedToWindow.class.getName())
                        .start());
        List<String> words = new ArrayList<>(List.of(
                "--videau.desktop=true",
                "--videau.data-dir=" + home.data(),
                "--logging.file.name=" + home.log(),
                // Output is only read while a request waits.
                "--logging.threshold.console=off"));
        words.addAll(List.of(flags));
        server.send(String.join(Request.SEPARATOR, words));
        return server;
    }

    /** The first request waits for the start. */
    synchronized List<String> ask(Request request, String argument) throws IOException {
        send(request + Request.SEPARATOR + argument);
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith(Request.ANSWER)) {
                List<String> words = List.of(line.split(Request.SEPARATOR, -1));
                if (!words.get(1).isEmpty()) {
                    throw new Failure(words.get(1));
                }
                return words.subList(2, words.size());
            }
        }
        throw new Failure(complaint.join());
    }

    private void send(String line) {
        try {
            requests.write(line + "\n");
            requests.flush();
        } catch (IOException ended) {
            // Reading the answer finds out why.
        }
    }

    /** Waits for it to make its last backup, or to finish its command. Returns its complaint, if it failed. */
    Optional<String> stop() {
        try {
            requests.close();
        } catch (IOException ended) {
            // It has nothing left to be told.
        }
        return process.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(complaint.join());
    }

    /** A start that is refused says why in its last line. */
    private static String lastLine(Process process) {
        return process.errorReader(UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !Character.isWhitespace(line.charAt(0)))
                .reduce((earlier, later) -> later)
                .orElse("");
    }
}
