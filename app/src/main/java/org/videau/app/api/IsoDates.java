package org.videau.app.api;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Dates and times are read only as ISO 8601 writes them. Jackson would take 2027 for a count of days, and drop a zone. */
@Component
class IsoDates extends SimpleModule {
    IsoDates() {
        read(LocalDate.class, LocalDate::parse);
        read(LocalTime.class, LocalTime::parse);
        read(LocalDateTime.class, LocalDateTime::parse);
    }

    private <T> void read(Class<T> type, Function<String, T> parse) {
        addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
                return parse.apply(json.getText());
            }
        });
    }
}
