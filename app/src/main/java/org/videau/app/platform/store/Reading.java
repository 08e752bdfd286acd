package org.videau.app.platform.store;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What one load of a cache has read so far: by its own queries, and through other caches. */
final class Reading {
    private static final ThreadLocal<Reading> CURRENT = new ThreadLocal<>();

    private final Set<Source> all = new HashSet<>(Set.of(new Source.Everything()));
    private final Set<Source> queried = new HashSet<>();
    private final Function<String, Source> ofTable;
    private int queries;

    /** {@code ofTable} says how much of a table its queries depend on. */
    Reading(Function<String, Source> ofTable) {
        this.ofTable = ofTable;
    }

    static Optional<Reading> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    <T> T during(Supplier<T> load) {
        Reading outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return load.get();
        } finally {
            CURRENT.set(outer);
        }
    }

    void query(Stream<String> tables) {
        queries++;
        tables.map(ofTable).forEach(queried::add);
        all.addAll(queried);
    }

    void use(Set<Source> cached) {
        all.addAll(cached);
    }

    Set<Source> sources() {
        return all;
    }

    /** A few sources that stand for all of them. */
    Set<Source> wholeTables() {
        return all.stream()
                .filter(source -> !(source instanceof Source.Event))
                .map(source -> source instanceof Source.AnyEventIn rows ? new Source.Table(rows.table()) : source)
                .collect(toSet());
    }

    /** One query sees one state of the database. Several may see a write between them. */
    boolean mayBeTorn(Versions versions, long since, Set<Source> events) {
        return queries > 1 && (versions.haveChanged(queried, since) || versions.haveChanged(events, since));
    }
}
