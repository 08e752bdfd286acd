package org.videau.simulator.event;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;
import org.videau.rules.text.PlainText;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.terms.TermsReader;
import org.videau.rules.tournament.terms.TermsWriter;

/** A format under a name, as clubs exchange it: one flat JSON object of terms. The name may be empty. */
public record FormatFile(String name, Settings settings) {
    public static final int MOST_BYTES = 16_000;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    public static FormatFile read(byte[] file) {
        if (file.length > MOST_BYTES) {
            throw new RefusedException("terms.tooLarge", MOST_BYTES / 1000);
        }
        try {
            Map<String, String> terms =
                    termsOf(JSON.readTree(PlainText.decode(file)).properties());
            String name = Names.tidy(requireNonNullElse(terms.remove("name"), ""));
            return new FormatFile(name, TermsReader.read(terms));
        } catch (JsonProcessingException unreadable) {
            throw new RefusedException(
                    "terms.notJson",
                    unreadable.getLocation() == null
                            ? 1
                            : unreadable.getLocation().getLineNr());
        }
    }

    /** A list may be an array, or a text with commas. */
    public static Map<String, String> termsOf(Set<Map.Entry<String, JsonNode>> fields) {
        Map<String, String> terms = new LinkedHashMap<>();
        fields.forEach(field -> terms.put(field.getKey(), textOf(field.getValue())));
        return terms;
    }

    private static String textOf(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(FormatFile::textOf).collect(joining(","));
        }
        return value.isObject() ? value.toString() : value.asText("");
    }

    public Map<String, Object> terms() {
        Map<String, Object> terms = new LinkedHashMap<>(Map.of("name", name));
        terms.putAll(TermsWriter.of(settings));
        return terms;
    }

    public String text() {
        return JSON.valueToTree(terms()).toPrettyString() + "\n";
    }
}
