package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import picocli.CommandLine;

/** Reads and writes the files named on the command line. */
final class InputFile {
    private InputFile() {}

    /** Java decodes its arguments by the locale, and marks each byte that it cannot. */
    static Path named(String argument) {
        if (argument.contains("\ufffd")) {
            throw new CommandLine.TypeConversionException(
                    "this locale cannot spell that name; set LC_ALL=C.UTF-8, or rename the file.");
        }
        return Path.of(argument);
    }

    static byte[] read(Path file, int limitInMegabytes) {
        int limit = limitInMegabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException(file + ": the file is larger than " + limitInMegabytes + " MB.");
            }
            return bytes;
        } catch (NoSuchFileException missing) {
            throw new BadInputException(file + ": no such file.");
        } catch (IOException unreadable) {
            throw new BadInputException(file + ": cannot be read (" + unreadable.getMessage() + ").");
        }
    }

    static void write(Path file, String text) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            Files.writeString(file, text);
        } catch (IOException unwritable) {
            throw new BadInputException(file + ": cannot be written ("
                    + (unwritable instanceof FileAlreadyExistsException
                            ? "its folder is a file"
                            : unwritable.getMessage())
                    + ").");
        }
    }
}
