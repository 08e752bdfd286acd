package org.videau.app.platform.store;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.WHITE;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.json.JSONException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import org.videau.app.AppClasses;
import org.videau.app.event.EntryKind;
import org.videau.app.event.EventId;
import org.videau.app.event.MatchRules;
import org.videau.app.event.StoredTournament;
import org.videau.app.mail.News;
import org.videau.app.mail.OutboxLine;
import org.videau.app.mail.Trouble;
import org.videau.app.money.Movement;
import org.videau.app.money.PrizePool;
import org.videau.app.money.Statement;
import org.videau.app.platform.security.Role;
import org.videau.app.play.GameSeat;
import org.videau.app.play.Level;
import org.videau.app.play.LiveGame;
import org.videau.app.room.AttendanceFlag;
import org.videau.app.room.Priority;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.season.Scoring;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.simulator.report.Report;

/** Each file in {@code stored-json} holds values as one release wrote them: a column, a tab, and the JSON. */
class StoredJsonTest {
    private static final Map<String, Class<?>> COLUMNS = Map.ofEntries(
            entry("account.role", Role.class),
            entry("attendance.mark", AttendanceFlag.class),
            entry("cash_closing.statement", Statement.class),
            entry("cash_movement.kind", Movement.Kind.class),
            entry("club.opening", Opening.class),
            entry("event_time.priority", Priority.class),
            entry("fixture.a_feed", Feed.Kind.class),
            entry("game.options", MatchOptions.class),
            entry("game.status", LiveGame.Status.class),
            entry("game_action.action", Action.class),
            entry("game_seat.kind", GameSeat.Kind.class),
            entry("game_seat.level", Level.class),
            entry("history.note", inTournament("HistoryMessage")),
            entry("history.overwritten", inTournament("Overwritten")),
            entry("history.reversal", inTournament("UndoSnapshot")),
            entry("lab_run.report", Report.class),
            entry("outbox.kind", News.Kind.class),
            entry("outbox.state", OutboxLine.State.class),
            entry("outbox.trouble", Trouble.class),
            entry("prize_pool.terms", PrizePool.class),
            entry("season.scoring", Scoring.class),
            entry("tournament.entry_kind", EntryKind.class),
            entry("tournament.rules", MatchRules.class),
            entry("tournament.settings", Settings.class),
            entry("tournament.status", StoredTournament.Status.class));

    record Sample(String column, String json) {
        Object value() {
            return StoredJson.read(migrated(), COLUMNS.get(column));
        }

        /** Only some columns have had fields added. */
        private String migrated() {
            if (!Set.of("tournament.settings", "history.reversal", "prize_pool.terms")
                    .contains(column)) {
                return json;
            }
            String[] place = column.split("\\.");
            try (SingleConnectionDataSource database = new SingleConnectionDataSource("jdbc:h2:mem:", true)) {
                JdbcTemplate sql = new JdbcTemplate(database);
                sql.execute(
                        "create table tournament (settings text, planned text); create table history (reversal text); create table prize_pool (terms text)");
                sql.update("insert into %s (%s) values (?)".formatted(place[0], place[1]), json);
                sql.execute("runscript from 'classpath:db/migration/V16__fields_that_came_later.sql'");
                return sql.queryForObject("select %s from %s".formatted(place[1], place[0]), String.class);
            }
        }
    }

    static List<Sample> samples() throws IOException {
        List<Sample> samples = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/stored-json"))) {
            for (Path file : files.toList()) {
                Files.readAllLines(file)
                        .forEach(line -> samples.add(new Sample(line.split("\t")[0], line.split("\t")[1])));
            }
        }
        return samples;
    }

    /** A later version may write more fields, but none fewer. */
    @ParameterizedTest
    @MethodSource("samples")
    void aReleasedValueIsReadWhole(Sample sample) throws JSONException {
        JSONAssert.assertEquals(
                "[" + sample.json() + "]", "[" + StoredJson.write(sample.value()) + "]", JSONCompareMode.LENIENT);
    }

    @Test
    void everyRecordAndConstantThatIsStoredHasASample() throws IOException {
        Set<Object> stored = new HashSet<>();
        typesThatAreRead().forEach(type -> addKinds(type, stored));
        Set<Object> sampled = new HashSet<>();
        samples().forEach(sample -> addKindsIn(sample.value(), sampled));

        assertThat(stored).contains(Action.EndTurn.class, Stage.Swiss.class, AttendanceFlag.PAID, Feed.Kind.FIRST_LOSS);
        assertThat(sampled)
                .as("Add a line to stored-json/NEXT_VERSION.tsv for what is missing")
                .containsAll(stored);
    }

    /** Found in the code, so that a new column is covered without being listed. */
    private static Stream<Class<?>> typesThatAreRead() {
        return AppClasses.APP.stream()
                .filter(type -> type.getSimpleName().endsWith("Repository"))
                .flatMap(repository -> repository.getCodeUnits().stream())
                .flatMap(code -> Stream.concat(readAsJson(code), readByName(code)))
                .map(JavaClass::reflect);
    }

    private static Stream<JavaClass> readAsJson(JavaCodeUnit code) {
        return code.getMethodCallsFromSelf().stream()
                        .anyMatch(call -> call.getTargetOwner().isEquivalentTo(StoredJson.class))
                ? code.getReferencedClassObjects().stream().map(ReferencedClassObject::getValue)
                : Stream.empty();
    }

    private static Stream<JavaClass> readByName(JavaCodeUnit code) {
        return code.getAccessesFromSelf().stream()
                .filter(access -> access.getName().equals("valueOf")
                        && access.getTargetOwner().isEnum())
                .map(access -> access.getTargetOwner());
    }

    private static void addKinds(Type type, Set<Object> kinds) {
        if (type instanceof ParameterizedType collection) {
            Stream.of(collection.getActualTypeArguments()).forEach(item -> addKinds(item, kinds));
        } else if (type instanceof Class<?> plain && plain.isEnum()) {
            kinds.addAll(List.of(plain.getEnumConstants()));
        } else if (type instanceof Class<?> plain && plain.isSealed()) {
            Stream.of(plain.getPermittedSubclasses()).forEach(kind -> addKinds(kind, kinds));
        } else if (type instanceof Class<?> plain && plain.getName().startsWith("org.videau") && kinds.add(plain)) {
            Stream.ofNullable(plain.getRecordComponents())
                    .flatMap(Arrays::stream)
                    .forEach(field -> addKinds(field.getGenericType(), kinds));
        }
    }

    private static void addKindsIn(Object value, Set<Object> kinds) {
        if (value instanceof Enum<?>) {
            kinds.add(value);
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> addKindsIn(item, kinds));
        } else if (value instanceof Map<?, ?> map) {
            addKindsIn(List.of(map.keySet(), map.values()), kinds);
        } else if (value instanceof Record) {
            kinds.add(value.getClass());
            for (RecordComponent field : value.getClass().getRecordComponents()) {
                ReflectionUtils.makeAccessible(field.getAccessor());
                addKindsIn(ReflectionUtils.invokeMethod(field.getAccessor(), value), kinds);
            }
        }
    }

    /** For a type that is private to its package. */
    private static Class<?> inTournament(String name) {
        return ClassUtils.resolveClassName("org.videau.app.event." + name, null);
    }

    @Test
    void aMatchStoredByTheFirstReleaseKeepsItsWholeReserve() throws IOException {
        MatchOptions stored = samples().stream()
                .map(Sample::value)
                .filter(MatchOptions.class::isInstance)
                .map(MatchOptions.class::cast)
                .filter(options -> options.startingScore().equals(new Score(6, 2)))
                .findFirst()
                .orElseThrow();

        assertThat(Match.start(stored).timer(WHITE).orElseThrow().reserve()).isEqualTo(7 * 120_000);
    }

    @Test
    void anIdIsAPlainNumber() {
        assertThat(StoredJson.write(new EventId(12))).isEqualTo("12");
        assertThat(StoredJson.read("12", EventId.class)).isEqualTo(new EventId(12));
    }
}
