package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Invocation(int exitCode, String out, String err) {

    static Invocation of(String commandLine, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments = Stream.concat(
                        Arrays.stream(commandLine.split(" ")),
                        Arrays.stream(more).map(Object::toString))
                .filter(argument -> !argument.isEmpty())
                .toArray(String[]::new);
        int exitCode = Simulator.run(new Watch(), new PrintWriter(out), new PrintWriter(err, true), arguments);
        return new Invocation(exitCode, out.toString(), err.toString());
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
