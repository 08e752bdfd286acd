package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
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

    boolean isJson() {
        return json;
    }

    void print(ObjectNode forPrograms, Supplier<String> forPeople) {
        line(json ? forPrograms.toString() : forPeople.get().stripTrailing());
    }

    void line(String text) {
        requireNonNull(command).commandLine().getOut().print(text + "\n");
    }

    PrintWriter errors() {
        return requireNonNull(command).commandLine().getErr();
    }
}
