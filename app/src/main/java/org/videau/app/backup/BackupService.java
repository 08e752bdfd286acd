package org.videau.app.backup;

import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.Gate;
import org.videau.app.access.Phrase;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.store.Changes;
import org.videau.app.store.Store;
import org.videau.app.store.Topic;

/** Makes backups: regularly while the club changes, on stopping, and on request. */
@Service
public class BackupService {
    public static final Topic BACKUPS = Topic.of("backups");

    private static final Logger LOG = LoggerFactory.getLogger(BackupService.class);

    private final Store store;
    private final Gate gate;
    private final Changes changes;
    private final DataSource database;
    private final Shelf shelf;
    private final Clock clock;
    private final boolean automatic;

    private volatile @Nullable Phrase lastFailure;

    /** {@code failure} is why the last automatic backup could not be made. */
    public record Overview(Path folder, List<Kept> newestFirst, Optional<Phrase> failure) {}

    BackupService(
            Store store,
            Gate gate,
            Changes changes,
            DataSource database,
            Shelf shelf,
            Clock clock,
            @Value("${videau.backup.automatic}") boolean automatic) {
        this.store = store;
        this.gate = gate;
        this.changes = changes;
        this.database = database;
        this.shelf = shelf;
        this.clock = clock;
        this.automatic = automatic;
    }

    public Overview overview(Actor actor) {
        gate.require(actor, Right.ORGANISE);
        return new Overview(shelf.folder(), shelf.newestFirst(), Optional.ofNullable(lastFailure));
    }

    /** Straight from the database, so that it works on a full disk. */
    public Manifest write(Actor actor, OutputStream target) throws IOException {
        gate.require(actor, Right.ORGANISE);
        try {
            return BackupWriter.write(database, clock.instant(), target);
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
    }

    @Scheduled(fixedDelayString = "${videau.backup.every}", initialDelayString = "${videau.backup.every}")
    @PreDestroy
    synchronized void keepIfChanged() {
        try {
            if (!automatic || shelf.has(store.revision())) {
                return;
            }
            shelf.add(database, Kept.Reason.REGULAR);

            lastFailure = null;
        } catch (ProblemException failure) {
            LOG.error(failure.getMessage());
            lastFailure = failure.reason();
        }
        changes.publish(Set.of(BACKUPS));
    }
}
