package org.videau.features.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.resource.Resource;
import io.cucumber.core.runtime.FeaturePathFeatureSupplier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.videau.rules.text.PlainText;

/** Finds and parses scenarios. */
final class FeatureFiles {
    private static final FeatureParser PARSER = new FeatureParser(UUID::randomUUID);
    private static final int MAX_BYTES = 5 << 20;

    private static final Pattern LANGUAGE = Pattern.compile("(?m)^\\h*#\\h*language\\h*:\\h*(\\w+)");

    private FeatureFiles() {}

    /** The rules first, and the English examples last. */
    static List<Feature> builtIn() {
        return new FeaturePathFeatureSupplier(
                        FeatureFiles.class::getClassLoader,
                        new RuntimeOptionsBuilder()
                                .addFeature(FeatureWithLines.parse("classpath:scenarios"))
                                .build(),
                        PARSER)
                .get().stream()
                        .sorted(comparing(feature -> feature.getUri().toString().contains("/english/")))
                        .toList();
    }

    static List<Feature> read(List<Path> paths) throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new IOException(path + ": no such file or folder.");
            }
            try (Stream<Path> found = Files.walk(path)) {
                found.filter(file -> Files.isRegularFile(file)
                                && (file.equals(path) || file.toString().endsWith(".feature")))
                        .sorted()
                        .forEach(files::add);
            }
        }
        List<Feature> features = new ArrayList<>();
        for (Path file : files) {
            parse(file).ifPresent(features::add);
        }
        return features;
    }

    /** The code after {@code # language:}, or English. */
    static String languageOf(Feature feature) {
        return LANGUAGE.matcher(feature.getSource())
                .results()
                .findFirst()
                .map(found -> found.group(1))
                .orElse("en");
    }

    private static Optional<Feature> parse(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(file + ": the file is larger than 5 MB.");
        }
        String text = plain(PlainText.decode(Files.readAllBytes(file)));
        try {
            return PARSER.parseResource(new Text(file.toUri(), text));
        } catch (FeatureParserException unreadable) {
            String where = String.valueOf(unreadable.getMessage())
                    .lines()
                    .skip(1)
                    .findFirst()
                    .orElse("");
            boolean frenchUnannounced = text.contains("Fonctionnalité") && !text.contains("language");
            throw new IOException(
                    file + " is not valid Gherkin. "
                            + (frenchUnannounced ? "A French file starts with the line \"# language: fr\"." : where),
                    unreadable);
        }
    }

    /** Takes back what word processors and French typing habits do to quotes, spaces and colons. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace('’', '\'')
                .replaceAll("[\u00A0\u202F]", " ")
                .replaceAll("« ?| ?»|[“”]", "\"")
                .replaceAll(
                        "(?m)^([ \t]*(?:Fonctionnalité|Contexte|Scénario|Plan du scénario|Exemples?|Règle)) :", "$1:");
    }

    private record Text(URI uri, String content) implements Resource {
        @Override
        public URI getUri() {
            return uri;
        }

        @Override
        public InputStream getInputStream() {
            return new ByteArrayInputStream(content.getBytes(UTF_8));
        }
    }
}
