package org.videau.app.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The server, in a Java of its own. The window outlives whatever happens to it, and can say what that was. */
final class ServerProcess {

    private final Process process;
    private final Writer requests;
    private final BufferedReader answers;

    /** A start that is refused says why in its last line. */
    private String lastWords = "";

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
    }

    static ServerProcess start(Program program, Home home, String... flags) throws IOException {
        ServerProcess server = new ServerProcess(
                program.with("-Duser.language=" + Locale.getDefault().getLanguage())
                        .java(ServedToWindow.class.getName())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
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
        List<String> words =
                List.of(nextAnswer().orElseThrow(() -> new Failure(lastWords)).split(Request.SEPARATOR, -1));
        if (!words.get(1).isEmpty()) {
            throw new Failure(words.get(1));
        }
        return words.subList(2, words.size());
    }

    /** Empty once the server has ended. */
    private Optional<String> nextAnswer() throws IOException {
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith(Request.ANSWER)) {
                lastWords = "";
                return Optional.of(line);
            }
            // Advice for a command line comes in brackets, and is of no use in a window.
            lastWords = line.isBlank() ? lastWords : line.replaceFirst(" \\([^()]*--[^()]*\\)", "");
        }
        return Optional.empty();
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
            nextAnswer();
        } catch (IOException ended) {
            // It has nothing left to be told.
        }
        return process.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(lastWords);
    }
}
