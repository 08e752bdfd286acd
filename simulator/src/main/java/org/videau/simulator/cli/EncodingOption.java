package org.videau.simulator.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.videau.rules.text.PlainText;
import org.videau.rules.transcript.Transcript;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Reads a command's files as text. */
final class EncodingOption {
    private static final String EXAMPLES = "UTF-8, windows-1252, MacRoman, cp850 (DOS) or UTF-16LE";

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of the files read, such as " + EXAMPLES + "; guessed by default.")
    private @Nullable Charset encoding;

    static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException("'" + name + "' is not a known encoding; try " + EXAMPLES + ".");
        }
    }

    /** A file that is text, unless it is eXtreme Gammon's. */
    <T> T readMatch(Path file, Function<byte[], T> fromBinary, Function<String, T> fromText) {
        byte[] bytes = InputFile.read(file, Transcript.MAX_MEGABYTES);
        return Transcript.isExtremeGammon(bytes) ? fromBinary.apply(bytes) : fromText.apply(text(file, bytes));
    }

    String read(Path file, int limitInMegabytes) {
        return text(file, InputFile.read(file, limitInMegabytes));
    }

    private String text(Path file, byte[] bytes) {
        String text = encoding == null ? PlainText.decode(bytes) : PlainText.decode(bytes, encoding);
        if (PlainText.looksBinary(text)) {
            throw new BadInputException(
                    file + ": this is not plain text, or its encoding must be named, as in --encoding UTF-16LE.");
        }
        return text;
    }
}
