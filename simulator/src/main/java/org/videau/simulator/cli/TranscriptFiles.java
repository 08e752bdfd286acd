package org.videau.simulator.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.videau.rules.RefusedException;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Goes through the transcripts named on the command line. An unreadable one does not stop the others. */
final class TranscriptFiles {
    private TranscriptFiles() {}

    /** Returns the worst exit code. */
    static int forEach(List<Path> files, EncodingOption encoding, Output output, ToIntBiFunction<Path, Replay> work) {
        int exitCode = Simulator.OK;
        for (Path file : files) {
            try {
                Replay replay = Replay.of(encoding.readMatch(file, Transcript::read, Transcript::parse));
                exitCode = Math.max(exitCode, work.applyAsInt(file, replay));
            } catch (RefusedException refusal) {
                exitCode = Simulator.refuse(output.errors(), file + ": " + refusal.getMessage());
            } catch (BadInputException problem) {
                exitCode = Simulator.refuse(output.errors(), String.valueOf(problem.getMessage()));
            }
        }
        return exitCode;
    }
}
