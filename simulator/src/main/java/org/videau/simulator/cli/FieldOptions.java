package org.videau.simulator.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.RefusedException;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.terms.TermsReader;
import org.videau.simulator.event.Field;
import org.videau.simulator.event.FormatFile;
import picocli.CommandLine.Option;

/** A made-up field, and the length of its matches. */
final class FieldOptions {
    @Option(names = "--players", required = true)
    private int players;

    @Option(
            names = "--rating-spread",
            paramLabel = "SD",
            description = "Standard deviation of the ratings; 0 for equal players.")
    private double spread = 100;

    @Option(names = "--length", description = "Match length; 5, or that of a format file, by default.")
    private @Nullable Integer length;

    List<Entrant> field() {
        BadInputException.requireRange("--players", players, 2, Tournament.MAX_ENTRIES);
        BadInputException.requireRange("--rating-spread", spread, 0, 1000);
        return Field.of(players, spread);
    }

    List<Entrant> teams(int members) {
        return Field.ofTeams(field().size(), spread, members);
    }

    Settings settings(Format format) {
        return format.settings(requireNonNullElse(length, MatchOptions.DEFAULT_LENGTH));
    }

    /** By its name, or from its file. */
    FormatFile format(String nameOrFile) {
        if (!nameOrFile.matches(".*[./\\\\].*")) {
            return new FormatFile("", settings(Format.named(nameOrFile)));
        }
        try (InputStream file = new FileInputStream(nameOrFile)) {
            FormatFile read = FormatFile.read(file.readNBytes(FormatFile.MOST_BYTES + 1));
            return new FormatFile(
                    read.name().isEmpty() ? nameOrFile : read.name(),
                    TermsReader.amend(
                            read.settings(), length == null ? Map.of() : Map.of("matchLength", length.toString())));
        } catch (IOException unreadable) {
            throw new BadInputException("Cannot read " + unreadable.getMessage());
        } catch (RefusedException wrong) {
            throw new BadInputException(nameOrFile + ": " + wrong.getMessage());
        }
    }
}
