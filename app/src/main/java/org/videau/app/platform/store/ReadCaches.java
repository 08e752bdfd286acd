package org.videau.app.platform.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Makes the caches that features own. */
@Component
public class ReadCaches {
    private static final int BATCH = 32;
    private static final int MOST_BATCHES = 10_000;

    private final Versions versions;

    ReadCaches(Versions versions) {
        this.versions = versions;
    }

    public <K, V> ReadCache<K, V> byKey(int size) {
        return new ReadCache<>(versions, size, Source.Table::new, key -> Set.of());
    }

    /** For loads that read one event's rows and no other's: see {@link Statements#about}. */
    public <K extends Id, V> ReadCache<K, V> byEvent(int size) {
        return new ReadCache<>(versions, size, Source.AnyEventIn::new, id -> Set.of(new Source.Event(id)));
    }

    /**
     * Something about every event there is, read a batch at a time. A change to one event has only its batch read again, and
     * the others stay the same objects. {@code load} may be given the id of an event that has been deleted.
     */
    public <K extends Id, V> Supplier<List<V>> inBatches(Supplier<List<K>> ids, Function<List<K>, V> load) {
        ReadCache<Boolean, Collection<List<K>>> batches =
                new ReadCache<>(versions, 1, Source.RowAddedTo::new, key -> Set.of());
        ReadCache<List<K>, V> values = new ReadCache<>(
                versions,
                MOST_BATCHES,
                Source.AnyEventIn::new,
                batch -> batch.stream().map(Source.Event::new).collect(toSet()));
        return () -> {
            Reading reading = new Reading(Source.Table::new);
            List<V> all = reading.during(() -> batches.get(true, only -> grouped(ids.get())).stream()
                    .map(batch -> values.get(batch, load))
                    .toList());
            Reading.current().ifPresent(outer -> outer.use(reading.wholeTables()));
            return all;
        };
    }

    private static <K extends Id> Collection<List<K>> grouped(List<K> ids) {
        return ids.stream()
                .collect(groupingBy(id -> id.value() / BATCH, TreeMap::new, Collectors.toList()))
                .values();
    }

    /** A cache of one value. One that reads nothing lasts until the {@linkplain RowsRewritten rows are rewritten}. */
    public <V> Supplier<V> single(Supplier<V> load) {
        ReadCache<Boolean, V> cache = byKey(1);
        return () -> cache.get(true, only -> load.get());
    }
}
