package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Standard output, for people or as JSON. */
final class Output {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Option(names = "--json", description = "Print JSON instead of text.")
    private boolean json;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    static ObjectNode object(Object record) {
        return JSON.valueToTree(record);
    }

    static ArrayNode array(List<?> records) {
        return JSON.valueToTree(records);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    static String formatLine(String format, Object... values) {
        return String.format(Locale.ROOT, format, values) + "\n";
    }

    /** Whether the person at the terminal has asked for no more. */
    boolean isStopped() {
        return ((Simulator) requireNonNull(command).root().userObject())
                .watch()
                .progress()
                .isCancelled();
    }

    boolean isJson() {
        return json;
    }

    void print(ObjectNode forPrograms, Supplier<String> forPeople) {
        line(json ? forPrograms.toString() : forPeople.get().stripTrailing());
    }

    void line(String text) {
        requireNonNull(command).commandLine().getOut().print(text + "\n");
    }

    /** Shows what has been printed so far, before more slow work. */
    void flush() {
        requireNonNull(command).commandLine().getOut().flush();
    }

    PrintWriter errors() {
        return requireNonNull(command).commandLine().getErr();
    }
}
