package org.videau.app.platform.store;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jooq.ExecuteContext;
import org.jooq.ExecuteListener;
import org.jooq.ExecuteListenerProvider;
import org.jooq.ExecuteType;
import org.springframework.stereotype.Component;
import org.videau.app.db.DefaultSchema;

/** Sees every SQL statement, and notes which tables it reads or writes. So no cache needs to be told what makes it stale. */
@Component
public class Statements implements ExecuteListenerProvider {

    private static final Pattern READ = Pattern.compile("(?:from|join) \"(\\w+)\"");
    private static final Pattern WRITTEN = Pattern.compile("(insert into|update|delete from) \"(\\w+)\"");

    /** By table, those that a delete from it may reach. */
    private static final Map<String, Set<String>> CASCADES = new ConcurrentHashMap<>();

    private final Versions versions;
    private final ExecuteListener listener =
            ExecuteListener.onExecuteStart(this::before).onExecuteEnd(this::after);

    // These two are only touched by the writer.
    private Optional<Source> event = Optional.empty();
    private Consumer<String> beforeWriting = table -> {};

    Statements(Versions versions) {
        this.versions = versions;
    }

    @Override
    public ExecuteListener provide() {
        return listener;
    }

    /** For statements that only change one event's rows, so that what is cached of the others stays. */
    public void about(Id id, Runnable statements) {
        event = Optional.of(new Source.Event(id));
        try {
            statements.run();
        } finally {
            event = Optional.empty();
        }
    }

    /** For a new row, which no event can have had among its own. */
    public void aboutNoEvent(Runnable statements) {
        about(() -> 0, statements);
    }

    /** Until another takes its place, it hears of each table that is about to change. */
    public void watch(Consumer<String> watcher) {
        beforeWriting = watcher;
    }

    private void before(ExecuteContext statement) {
        Reading.current()
                .ifPresent(reading -> reading.query(found(READ, statement).map(match -> match.group(1))));
        if (versions.isWriting()) {
            found(WRITTEN, statement).flatMap(Statements::reached).distinct().forEach(beforeWriting);
        }
    }

    private void after(ExecuteContext statement) {
        if (versions.isWriting() && (statement.rows() != 0 || statement.type() == ExecuteType.BATCH)) {
            found(WRITTEN, statement).forEach(this::note);
        }
    }

    private void note(MatchResult write) {
        reached(write).forEach(table -> {
            versions.change(new Source.Table(table));
            versions.change(event.orElse(new Source.AnyEventIn(table)));
        });
        if (write.group(1).startsWith("insert")) {
            versions.change(new Source.RowAddedTo(write.group(2)));
        }
    }

    private static Stream<String> reached(MatchResult write) {
        return write.group(1).startsWith("delete")
                ? CASCADES
                        .computeIfAbsent(
                                write.group(2), table -> withCascades(table).collect(toSet()))
                        .stream()
                : Stream.of(write.group(2));
    }

    private static Stream<String> withCascades(String table) {
        return Stream.concat(
                Stream.of(table),
                DefaultSchema.DEFAULT_SCHEMA
                        .tableStream()
                        .filter(child -> child.getReferences().stream()
                                .anyMatch(
                                        key -> key.getKey().getTable().getName().equals(table)))
                        .flatMap(child -> withCascades(child.getName())));
    }

    private static Stream<MatchResult> found(Pattern pattern, ExecuteContext statement) {
        return Arrays.stream(statement.batchSQL())
                .filter(Objects::nonNull)
                .flatMap(sql -> pattern.matcher(sql).results());
    }
}
