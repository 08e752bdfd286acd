package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.notation.BoardDiagram;
import org.videau.rules.transcript.Finding;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Referees match transcripts (.mat, .txt, .xg, .sgf).")
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*")
    private List<Path> files = List.of();

    @Option(names = "--export", paramLabel = "DIR", description = "Also write each match there, as .mat.")
    private @Nullable Path export;

    @Mixin
    private final EncodingOption encoding = new EncodingOption();

    @Mixin
    private final Output output = new Output();

    private final Set<Path> taken = new HashSet<>();

    @Override
    public Integer call() {
        files.forEach(file -> taken.add(file.toAbsolutePath().normalize()));
        return TranscriptFiles.forEach(files, encoding, output, this::replay);
    }

    private int replay(Path file, Replay replay) {
        Transcript transcript = replay.transcript();
        ObjectNode json = Output.object()
                .put("file", file.toString())
                .put("length", transcript.length())
                .put("games", transcript.games().size());
        json.putArray("players").add(transcript.left()).add(transcript.right());
        json.putArray("score").add(replay.score().white()).add(replay.score().red());
        ArrayNode findings = json.putArray("findings");
        replay.findings()
                .forEach(finding -> findings.addObject()
                        .put("line", finding.line())
                        .put("rule", finding.rule().name())
                        .put("message", finding.message().toString())
                        .put("board", BoardDiagram.draw(finding.position())));
        output.print(json, () -> describe(file, replay));
        if (export != null) {
            InputFile.write(freeName(export, file), replay.toMat());
        }
        return findings.isEmpty() ? Simulator.OK : Simulator.FINDING;
    }

    /** Never the name of a file being read, or of another export of this run. */
    private Path freeName(Path folder, Path source) {
        String stem = String.valueOf(source.getFileName()).replaceFirst("\\.[^.]*$", "");
        Path target = folder.resolve(stem + ".mat");
        for (int copy = 2; !taken.add(target.toAbsolutePath().normalize()); copy++) {
            target = folder.resolve(stem + "-" + copy + ".mat");
        }
        return target;
    }

    private static String describe(Path file, Replay replay) {
        Transcript transcript = replay.transcript();
        StringBuilder text = new StringBuilder("%s: %s (White) %s %s (Red), %s, %s game(s), %s finding(s)\n"
                .formatted(
                        file,
                        transcript.left(),
                        replay.score(),
                        transcript.right(),
                        transcript.length() == 0 ? "unlimited" : "to " + transcript.length(),
                        transcript.games().size(),
                        replay.findings().size()));
        for (Finding finding : replay.findings()) {
            text.append("\n  line %s, %s: %s\n".formatted(finding.line(), finding.rule(), finding.message()));
            text.append(BoardDiagram.drawWithLegend(finding.position(), Locale.ENGLISH)
                    .indent(4));
        }
        return text.toString();
    }
}
