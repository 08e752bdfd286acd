package org.videau.app.platform.store;

import static java.nio.file.StandardOpenOption.WRITE;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Optional;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.videau.app.platform.text.Causes;
import org.videau.app.platform.text.ProblemException;

/**
 * The embedded database. Each start checks a copy of it, rewrites that without its slack and migrates it. Only then
 * does the copy take its place: H2 cannot roll a migration back.
 */
@Component
public class DatabaseFile {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseFile.class);
    private static final String NAME = "videau";
    private static final String SUFFIX = ".mv.db";

    /** Without WRITE_DELAY=0, H2 keeps commits in memory and loses them when the process is killed. */
    private static final String OPTIONS =
            ";DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0";

    private final DataFolder folder;
    private final boolean inUse;
    private final Path file;
    private final RevisionNote acknowledged;
    private final Clock clock;

    DatabaseFile(DataFolder folder, DataSourceProperties settings, Clock clock) {
        this.clock = clock;
        this.folder = folder;
        this.inUse = settings.getUrl() == null;
        this.file = folder.resolve(NAME + SUFFIX);
        this.acknowledged = new RevisionNote(folder.resolve(NAME + ".revision"));
    }

    /** A database in that folder, which stays open until it is closed. */
    public static HikariDataSource in(Path folder) {
        HikariDataSource database = new HikariDataSource();
        database.setJdbcUrl("jdbc:h2:file:" + folder.resolve(NAME) + OPTIONS);
        database.setUsername(NAME);
        // H2 closes the file with its last connection.
        database.setMaxLifetime(0);
        database.setMinimumIdle(1);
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
                if (Files.notExists(file)) {
                    // A new club has nothing to lose, and need not wait for the disk after each table.
                    database.setJdbcUrl(database.getJdbcUrl().replace("WRITE_DELAY=0", "WRITE_DELAY=60000"));
                }
                Schema.upgrade(database, backup);
            }
            DataFolder.install(DataFolder.keepPrivate(copy.resolve(NAME + SUFFIX)), file);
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
                    Files.move(file, folder.resolve("damaged-" + clock.instant().getEpochSecond() + SUFFIX));
                }
                Files.deleteIfExists(acknowledged.file());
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
            return acknowledged.read() == 0 ? Optional.of(copy) : Optional.empty();
        }
        try (FileChannel opened = FileChannel.open(file, WRITE)) {
            if (opened.tryLock() == null) {
                throw ProblemException.unavailable("start.alreadyRunning", folder.resolve(""));
            }
        }
        // H2 writes to a file that it opens, and does not let go of one that it has failed to open.
        Path recovered = Files.createDirectory(copy.resolve("recovered"));
        Files.copy(file, recovered.resolve(NAME + SUFFIX));
        try {
            try (HikariDataSource database = in(recovered);
                    Connection connection = database.getConnection()) {
                decodeEveryRow(connection);
                if (Schema.of(connection) == 0 || Schema.revision(connection) < acknowledged.read()) {
                    return Optional.empty();
                }
            }
            // Only now: the rewrite would garble a transaction that a crash has left open.
            MVStore.compact(
                    recovered.resolve(NAME + SUFFIX).toString(),
                    copy.resolve(NAME + SUFFIX).toString(),
                    false,
                    null);
            return Optional.of(copy);
        } catch (SQLException | RuntimeException unreadable) {
            if (isTheMachinesFault(unreadable)) {
                throw cannotOpen(unreadable);
            }
            // H2 reports damage through whatever its decoders happen to throw.
            LOG.debug("The database cannot be read", unreadable);
            return Optional.empty();
        }
    }

    private static void decodeEveryRow(Connection database) throws SQLException {
        try (ResultSet tables = database.getMetaData().getTables(null, database.getSchema(), "%", null)) {
            while (tables.next()) {
                Schema.number(
                        database,
                        "select count(*) from %s use index () where _rowid_ + 0 > 0"
                                .formatted(tables.getString("TABLE_NAME")));
            }
        }
    }

    private static boolean isTheMachinesFault(Exception failure) {
        return Causes.find(failure, OutOfMemoryError.class).isPresent()
                || Causes.find(failure, MVStoreException.class)
                        .filter(cause -> cause.getErrorCode() == DataUtils.ERROR_WRITING_FAILED)
                        .isPresent();
    }

    void acknowledge(long revision) {
        acknowledged.write(revision);
    }

    private ProblemException cannotOpen(Exception failure) {
        folder.requireRoom(0);
        return ProblemException.unavailable("start.cannotOpen", file, failure.toString());
    }
}
