package org.videau.app.platform.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Immutable values by key. Each is kept with the sources that its load read, and is good until one of them changes. So a load
 * must depend on nothing but its key, the database and other caches.
 */
public final class ReadCache<K, V> {
    private final Versions versions;
    private final Function<K, Set<Source>> eventOf;
    private final Function<String, Source> ofTable;
    private final LoadingCache<K, Slot> slots;

    private final class Loaded {
        final V value;
        final Set<Source> sources;

        /** The last version at which it is known to be right. */
        volatile long goodAt;

        long seenByTheWriterAt = -1;

        Loaded(V value, Set<Source> sources, long goodAt) {
            this.value = value;
            this.sources = sources;
            this.goodAt = goodAt;
        }

        boolean isGoodAt(long now) {
            boolean writing = versions.isWriting();
            long known = goodAt;
            if (known == now || (writing && seenByTheWriterAt == now)) {
                return true;
            }
            if (known > now || versions.haveChanged(sources, known)) {
                return false;
            }
            if (writing) {
                seenByTheWriterAt = now;
            } else {
                goodAt = now;
            }
            return true;
        }
    }

    /** The writer has a place of its own, so that readers neither wait for it nor see what it has not committed. */
    private final class Slot {
        volatile @Nullable Loaded read;
        volatile @Nullable Loaded written;

        Optional<Loaded> good() {
            long now = versions.now();
            Loaded latest = written;
            if (latest != null && latest.isGoodAt(now)) {
                return Optional.of(keep(latest));
            }
            return Optional.ofNullable(read).filter(shared -> shared.isGoodAt(now));
        }

        Loaded keep(Loaded loaded) {
            if (versions.isWriting()) {
                written = loaded;
            } else {
                read = loaded;
            }
            return loaded;
        }

        Loaded orLoad(Supplier<Loaded> load) {
            return good().orElseGet(() -> keep(load.get()));
        }

        /** Of a room full of readers, one loads. */
        synchronized Loaded orLoadOnce(Supplier<Loaded> load) {
            return orLoad(load);
        }
    }

    ReadCache(Versions versions, int size, Function<String, Source> ofTable, Function<K, Set<Source>> eventOf) {
        this.versions = versions;
        this.ofTable = ofTable;
        this.eventOf = eventOf;
        this.slots = Caffeine.newBuilder().maximumSize(size).softValues().build(key -> new Slot());
    }

    public V get(K key, Function<K, V> load) {
        Slot slot = slots.get(key);
        Supplier<Loaded> loading = () -> requireNonNull(
                load(Set.of(key), only -> Map.of(key, load.apply(key))).get(key));
        return use(slot.good().orElseGet(() -> versions.isWriting() ? slot.orLoad(loading) : slot.orLoadOnce(loading)));
    }

    /** {@code load} is asked once, for all the keys that are missing. */
    public Map<K, V> getAll(Collection<K> keys, Function<Set<K>, Map<K, V>> load) {
        Map<K, V> found = new HashMap<>();
        keys.forEach(key -> slots.get(key).good().ifPresent(good -> found.put(key, use(good))));
        Set<K> missing = keys.stream().filter(key -> !found.containsKey(key)).collect(toSet());
        if (!missing.isEmpty()) {
            load(missing, load)
                    .forEach((key, loaded) -> found.put(key, use(slots.get(key).keep(loaded))));
        }
        return found;
    }

    private V use(Loaded loaded) {
        Reading.current().ifPresent(outer -> outer.use(loaded.sources));
        return loaded.value;
    }

    /** It is done again if a write came between its queries, or may be what made it fail. */
    private Map<K, Loaded> load(Set<K> keys, Function<Set<K>, Map<K, V>> load) {
        Set<Source> events =
                keys.stream().flatMap(key -> eventOf.apply(key).stream()).collect(toSet());
        while (true) {
            long began = versions.now();
            Reading reading = new Reading(ofTable);
            try {
                Map<K, V> values = reading.during(() -> load.apply(keys));
                if (versions.now() == began || !reading.mayBeTorn(versions, began, events)) {
                    return keys.stream()
                            .collect(toMap(
                                    key -> key,
                                    key -> new Loaded(
                                            requireNonNull(values.get(key)),
                                            Stream.concat(reading.sources().stream(), eventOf.apply(key).stream())
                                                    .collect(toSet()),
                                            began)));
                }
            } catch (RuntimeException failure) {
                reading.use(events);
                if (versions.now() == began || !versions.haveChanged(reading.sources(), began)) {
                    Reading.current().ifPresent(outer -> outer.use(reading.sources()));
                    throw failure;
                }
            }
        }
    }
}
