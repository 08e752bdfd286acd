package org.videau.app.store;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.videau.app.problem.Causes;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.AccessControl;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;

/**
 * The write path: check the right, write in one transaction, force it to disk, then tell the open screens. Writes take
 * turns, so whatever one has read stays true until it commits. One process owns the database.
 */
@Component
public class Store {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    private final Cache<Topic, Object> cache =
            Caffeine.newBuilder().maximumSize(200).softValues().build();
    private final Set<Topic> touched = new HashSet<>();
    private final List<Runnable> otherCaches = new CopyOnWriteArrayList<>();
    private final AccessControl access;
    private final TransactionTemplate transaction;
    private final DiskRepository disk;
    private final Changes changes;

    Store(AccessControl access, TransactionTemplate transaction, DiskRepository disk, Changes changes) {
        this.access = access;
        this.transaction = transaction;
        this.disk = disk;
        this.changes = changes;
    }

    public <T> T write(Actor actor, Right right, Supplier<T> work) {
        access.require(actor, right);
        return writeWithoutActor(work);
    }

    public void run(Actor actor, Right right, Runnable work) {
        access.require(actor, right);
        runWithoutActor(work);
    }

    /** For work that proves its own right, with a secret link for instance. */
    public void runWithoutActor(Runnable work) {
        writeWithoutActor(() -> {
            work.run();
            return true;
        });
    }

    /** As {@link #runWithoutActor}. A write inside another joins its transaction. */
    public <T> T writeWithoutActor(Supplier<T> work) {
        if (lock.isWriteLockedByCurrentThread()) {
            return work.get();
        }
        Set<Topic> changed;
        T result;
        lock.writeLock().lock();
        try {
            disk.requireRoom();
            if (disk.reclaimDatabase()) {
                touch(Topic.DATABASE);
            }
            result = requireNonNull(transaction.execute(status -> {
                T made = work.get();
                disk.countWrite();
                return made;
            }));
            disk.flush();
            changed = Set.copyOf(touched);
        } catch (RuntimeException failure) {
            if (Causes.find(failure, SQLException.class).isEmpty()) {
                throw failure;
            }
            LOG.error(
                    "A change could not be saved: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
            touched.add(Topic.DATABASE);
            disk.reconnect();
            throw ProblemException.unavailable("problem.notSaved");
        } finally {
            // Again, since the write may have cached what a rollback has just taken back.
            touched.forEach(this::evict);
            touched.clear();
            lock.writeLock().unlock();
        }
        changes.publish(changed);
        return result;
    }

    /** Says, from inside a write, what it has changed. */
    public void touch(Topic... topics) {
        for (Topic topic : topics) {
            touched.add(topic);
            evict(topic);
        }
    }

    /** Several queries that see no write between them. */
    public <T> T read(Supplier<T> queries) {
        lock.readLock().lock();
        try {
            return queries.get();
        } finally {
            lock.readLock().unlock();
        }
    }

    /** An immutable value that is loaded once and shared until its topic is touched. */
    public <T> T cached(Topic topic, Class<T> type, Supplier<T> load) {
        return read(() -> {
            Object known = cache.getIfPresent(topic);
            if (known == null) {
                known = load.get();
                cache.put(topic, known);
            }
            return type.cast(known);
        });
    }

    /** Registers a cache that keeps itself up to date, and only has to be emptied with {@link Topic#DATABASE}. */
    public void alsoEmpty(Runnable otherCache) {
        otherCaches.add(otherCache);
    }

    /** Goes up with every write. */
    public long revision() {
        return disk.revision();
    }

    private void evict(Topic topic) {
        if (topic.equals(Topic.DATABASE)) {
            otherCaches.forEach(Runnable::run);
        }
        if (topic.coversAll()) {
            cache.invalidateAll();
        } else {
            cache.invalidate(topic);
        }
    }
}
