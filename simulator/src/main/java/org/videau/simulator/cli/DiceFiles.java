package org.videau.simulator.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.simulator.fairness.RollFile;
import org.videau.simulator.fairness.Sitting;
import org.videau.simulator.report.Words;

/** Reads the rolls of the files and folders that {@code dice} is given. */
record DiceFiles(EncodingOption encoding, Output output) {
    private static final Pattern WORTH_READING = Pattern.compile("(?i)[^.].*\\.(mat|txt|sgf|xg|csv)");

    List<Sitting> read(Path source) {
        return Files.isDirectory(source) ? folder(source) : file(source);
    }

    /** A folder may hold notes too, so a file that cannot be read is named and does not stop the others. */
    private List<Sitting> folder(Path folder) {
        List<Sitting> sittings = new ArrayList<>();
        for (Path file : filesIn(folder)) {
            try {
                sittings.addAll(file(file));
            } catch (BadInputException unreadable) {
                output.errors().println("videau-sim: left out " + unreadable.getMessage());
            }
        }
        if (sittings.isEmpty()) {
            throw new BadInputException(folder + ": no .mat, .txt, .xg, .sgf or .csv file with rolls in this folder.");
        }
        return sittings;
    }

    private static List<Path> filesIn(Path folder) {
        // The dot enters a folder that is named by a link. Links further down are not entered, since they may loop.
        try (Stream<Path> all = Files.walk(Files.isSymbolicLink(folder) ? folder.resolve(".") : folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> WORTH_READING
                            .matcher(String.valueOf(file.getFileName()))
                            .matches())
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            throw new BadInputException(folder + ": cannot be read (" + unreadable.getMessage() + ").");
        }
    }

    private List<Sitting> file(Path file) {
        try {
            return encoding.readMatch(file, RollFile::read, RollFile::parse);
        } catch (RollFile.UnreadableException unreadable) {
            throw new BadInputException(file + ": " + unreadable.reason(Words.ENGLISH));
        } catch (RefusedException refusal) {
            throw new BadInputException(file + ": " + refusal.getMessage());
        }
    }
}
