package org.videau.app.platform.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.Map;
import org.videau.rules.game.Action;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Stage;

/**
 * JSON for the columns that hold a whole value. The ids below and the names of records' components are the format, and
 * never change once released.
 */
public final class StoredJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .findAndAddModules()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .addMixIn(Stage.class, StageIds.class)
            .addMixIn(Action.class, ActionIds.class)
            .addMixIn(Stage.Consolation.class, ConsolationNames.class)
            .addMixIn(Intake.class, AsItsCode.class)
            // A map that a record has gained is empty in what was stored before.
            .withConfigOverride(Map.class, maps -> maps.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "Knockout", value = Stage.Knockout.class),
        @JsonSubTypes.Type(name = "Consolation", value = Stage.Consolation.class),
        @JsonSubTypes.Type(name = "DoubleElimination", value = Stage.DoubleElimination.class),
        @JsonSubTypes.Type(name = "Merging", value = Stage.Merging.class),
        @JsonSubTypes.Type(name = "RoundRobin", value = Stage.RoundRobin.class),
        @JsonSubTypes.Type(name = "Swiss", value = Stage.Swiss.class),
        @JsonSubTypes.Type(name = "SwissLives", value = Stage.SwissLives.class)
    })
    private interface StageIds {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "OpeningRoll", value = Action.OpeningRoll.class),
        @JsonSubTypes.Type(name = "RollDice", value = Action.RollDice.class),
        @JsonSubTypes.Type(name = "MoveChecker", value = Action.MoveChecker.class),
        @JsonSubTypes.Type(name = "Undo", value = Action.Undo.class),
        @JsonSubTypes.Type(name = "EndTurn", value = Action.EndTurn.class),
        @JsonSubTypes.Type(name = "PlayTurn", value = Action.PlayTurn.class),
        @JsonSubTypes.Type(name = "Resign", value = Action.Resign.class),
        @JsonSubTypes.Type(name = "AnswerResignation", value = Action.AnswerResignation.class),
        @JsonSubTypes.Type(name = "UseCube", value = Action.UseCube.class),
        @JsonSubTypes.Type(name = "TimePasses", value = Action.TimePasses.class),
        @JsonSubTypes.Type(name = "OpeningWait", value = Action.OpeningWait.class),
        @JsonSubTypes.Type(name = "EndSession", value = Action.EndSession.class)
    })
    private interface ActionIds {}

    private interface ConsolationNames {
        @JsonProperty("lastDroppingRound")
        Intake intake();
    }

    @JsonDeserialize(using = IntakeReader.class)
    private interface AsItsCode {
        @JsonValue
        int code();
    }

    private static final class IntakeReader extends JsonDeserializer<Intake> {
        @Override
        public Intake deserialize(JsonParser json, DeserializationContext context) throws IOException {
            return new Intake(json.getIntValue());
        }

        @Override
        public Intake getAbsentValue(DeserializationContext context) {
            return Intake.USUAL;
        }
    }

    private StoredJson() {}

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
