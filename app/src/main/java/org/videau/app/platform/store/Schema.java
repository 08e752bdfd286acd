package org.videau.app.platform.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.migration.JavaMigration;
import org.videau.app.platform.text.ProblemException;

/** The version of the tables, and the migrations between versions. */
public final class Schema {
    /** Counting the migrations would list the whole jar at each start. */
    private static final int LATEST = 22;

    private static final int FIRST_WITH_REVISION = 6;

    /** What SQL cannot express. They are numbered with the files. */
    private static final JavaMigration[] IN_JAVA = {new TranscriptsInUtf8()};

    private Schema() {}

    public static int latest() {
        return LATEST;
    }

    /** Zero for an empty database. */
    public static int of(Connection database) throws SQLException {
        try (ResultSet history =
                database.getMetaData().getTables(null, database.getSchema(), "flyway_schema_history", null)) {
            return history.next()
                    ? (int) number(
                            database, "select max(cast(version as integer)) from flyway_schema_history where success")
                    : 0;
        }
    }

    /** How many writes the database has seen. */
    public static long revision(Connection database) throws SQLException {
        return of(database) < FIRST_WITH_REVISION ? 0 : number(database, "select number from revision");
    }

    public static void migrate(DataSource database, int version) {
        Flyway.configure()
                .dataSource(database)
                .javaMigrations(IN_JAVA)
                .target(String.valueOf(version))
                .placeholders(Map.of(
                        "machineZone",
                        ZoneId.systemDefault().getId(),
                        "randomId",
                        UUID.randomUUID().toString()))
                .load()
                .migrate();
    }

    /** Brings the club's database up to date, once {@code backup} has a copy of it. */
    static void upgrade(DataSource database, BeforeUpgrade backup) throws SQLException {
        int found;
        try (Connection connection = database.getConnection()) {
            found = of(connection);
        }
        int latest = latest();
        if (found > latest) {
            throw ProblemException.unavailable("start.newerData", found, latest);
        }
        if (found < latest) {
            if (found > 0) {
                backup.keep(database);
            }
            migrate(database, latest);
        }
    }

    /** The answer to a query for one number, where null counts as zero. */
    public static long number(Connection database, String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet answer = statement.executeQuery(query)) {
            return answer.next() ? answer.getLong(1) : 0;
        }
    }
}
