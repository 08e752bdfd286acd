package org.videau.app.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.h2.api.ErrorCode;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.videau.app.access.Causes;
import org.videau.app.access.ProblemException;

/**
 * The embedded database. Each start rewrites it into a copy, which reads every page and leaves no slack. The copy is
 * checked and migrated, and only then takes its place: H2 cannot roll a migration back.
 */
@Component
public class DatabaseFile {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseFile.class);
    private static final String NAME = "videau";
    private static final String SUFFIX = ".mv.db";
    private static final int FIRST_SCHEMA_WITH_REVISION = 6;

    /** Without WRITE_DELAY=0, H2 keeps commits in memory and loses them when the process is killed. */
    private static final String OPTIONS =
            ";DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";

    private final DataFolder folder;
    private final boolean inUse;
    private final Path file;

    /** H2 silently opens a truncated file at an older state, so the number of acknowledged writes is noted beside it. */
    private final Path lastRevision;

    DatabaseFile(DataFolder folder, DataSourceProperties settings) {
        this.folder = folder;
        this.inUse = settings.getUrl() == null;
        this.file = folder.resolve(NAME + SUFFIX);
        this.lastRevision = folder.resolve(NAME + ".revision");
    }

    /** A database in that folder, which stays open until it is closed. */
    public static HikariDataSource in(Path folder) {
        HikariDataSource database = new HikariDataSource();
        database.setJdbcUrl("jdbc:h2:file:" + folder.resolve(NAME) + OPTIONS);
        database.setUsername(NAME);
        // One more statement on a connection whose write has failed can send H2 into an endless loop.
        database.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                return Causes.find(failure, MVStoreException.class).isPresent()
                                || failure.getErrorCode() == ErrorCode.DATABASE_IS_CLOSED
                        ? Override.MUST_EVICT
                        : Override.CONTINUE_EVICT;
            }
        });
        return database;
    }

    /** False when the settings name another database. */
    boolean isInUse() {
        return inUse;
    }

    HikariDataSource open(BeforeUpgrade backup) {
        try {
            Path copy = checkedCopy().orElseThrow(() -> ProblemException.unavailable("start.damaged", file));
            try (HikariDataSource database = in(copy)) {
                Schema.upgrade(database, backup);
            }
            DataFolder.install(copy.resolve(NAME + SUFFIX), file);
            FileSystemUtils.deleteRecursively(copy);
        } catch (IOException | SQLException failure) {
            throw cannotOpen(failure);
        }
        HikariDataSource database = in(folder.resolve(""));
        // If the file goes while the program runs, an empty one must not take its place.
        database.setJdbcUrl(database.getJdbcUrl() + ";IFEXISTS=TRUE");
        return database;
    }

    /** Makes way for a backup. The damaged file is kept under another name. */
    public void setAsideIfDamaged() {
        try {
            if (inUse && checkedCopy().isEmpty()) {
                if (Files.exists(file)) {
                    Files.move(file, folder.resolve("damaged-" + Instant.now().getEpochSecond() + SUFFIX));
                }
                Files.deleteIfExists(lastRevision);
            }
        } catch (IOException failure) {
            throw cannotOpen(failure);
        }
    }

    /** A folder with a copy of the file, if that is whole. For a new club the folder has nothing in it. */
    private Optional<Path> checkedCopy() throws IOException {
        folder.requireRoom(2 * file.toFile().length());
        Path copy = folder.newScratchFolder();
        if (Files.notExists(file)) {
            return acknowledged() == 0 ? Optional.of(copy) : Optional.empty();
        }
        try (FileChannel opened = FileChannel.open(file, WRITE)) {
            if (opened.tryLock() == null) {
                throw ProblemException.unavailable("start.alreadyRunning", folder.resolve(""));
            }
        }
        // H2 does not let go of a file that it has failed to open.
        Path bytes = Files.copy(file, copy.resolve("original"));
        try {
            MVStore.compact(bytes.toString(), copy.resolve(NAME + SUFFIX).toString(), false, null);
            try (HikariDataSource database = in(copy);
                    Connection connection = database.getConnection()) {
                int schema = Schema.of(connection);
                long revision = schema < FIRST_SCHEMA_WITH_REVISION
                        ? 0
                        : Schema.number(connection, "select number from revision");
                return schema > 0 && revision >= acknowledged() ? Optional.of(copy) : Optional.empty();
            }
        } catch (SQLException | RuntimeException unreadable) {
            // H2 reports damage through whatever its decoders happen to throw.
            LOG.debug("The database cannot be read", unreadable);
            folder.requireRoom(0);
            return Optional.empty();
        }
    }

    private long acknowledged() throws IOException {
        String noted = Files.exists(lastRevision)
                ? Files.readString(lastRevision, ISO_8859_1).strip()
                : "";
        return noted.matches("\\d{1,18}") ? Long.parseLong(noted) : 0;
    }

    /** The note is written after the data and never forced to disk, so it can be behind but not ahead. */
    void acknowledge(long revision) {
        try {
            Files.writeString(lastRevision, String.format(Locale.ROOT, "%018d", revision), CREATE, WRITE);
        } catch (IOException failure) {
            LOG.warn("Cannot write {}: {}", lastRevision, failure.toString());
        }
    }

    private ProblemException cannotOpen(Exception failure) {
        folder.requireRoom(0);
        return ProblemException.unavailable("start.cannotOpen", file, failure.toString());
    }
}
