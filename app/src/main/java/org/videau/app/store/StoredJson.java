package org.videau.app.store;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.game.Action;
import org.videau.rules.tournament.Stage;

/** JSON for the columns that hold a whole value. The names of the records and of their components are the format. */
public final class StoredJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .findAndAddModules()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .addMixIn(Stage.class, Tagged.class)
            .addMixIn(Action.class, Tagged.class)
            .registerSubtypes(recordsOf(Stage.class))
            .registerSubtypes(recordsOf(Action.class))
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    private interface Tagged {}

    private StoredJson() {}

    private static List<Class<?>> recordsOf(Class<?> sealed) {
        return Arrays.stream(sealed.getPermittedSubclasses())
                .flatMap(type -> type.isSealed() ? recordsOf(type).stream() : Stream.<Class<?>>of(type))
                .toList();
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException bug) {
            throw new IllegalArgumentException(bug);
        }
    }

    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException damaged) {
            throw new IllegalStateException("A stored " + type.getSimpleName() + " cannot be read", damaged);
        }
    }
}
