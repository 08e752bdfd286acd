package org.videau.app.backup;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table as the database itself describes it, so that a backup follows every migration without being told. */
record Table(String name, List<Column> columns) {
    /** These describe one database, and not the club. */
    private static final Set<String> LEFT_OUT = Set.of("flyway_schema_history", "revision");

    /**
     * A match that may yet go on comes without its seed: whoever holds the backup may be playing it. A club comes with its mail
     * stopped: what it had still to send may have gone since.
     */
    private static final Map<String, String> WITHHELD = Map.of(
            "game dice_seed", "case when status = 'FINISHED' then dice_seed else '' end", "club mailing_from", "''");

    private static final int BATCH = 500;
    private static final long BATCH_CHARACTERS = 4 << 20;

    record Column(String name, ValueKind kind, boolean generated) {}

    /** Gives one row each time, and null after the last. */
    interface Rows {
        @Nullable
        List<@Nullable Object> next() throws IOException, SQLException;
    }

    /** Each table comes after those that it refers to. */
    static List<Table> allOf(Connection database) throws SQLException {
        Set<String> ordered = new LinkedHashSet<>();
        for (String name : strings(
                database.getMetaData().getTables(null, database.getSchema(), "%", new String[] {"TABLE"}),
                "TABLE_NAME")) {
            addAfterParents(database, name, ordered);
        }
        ordered.removeAll(LEFT_OUT);
        List<Table> tables = new ArrayList<>();
        for (String name : ordered) {
            tables.add(new Table(name, columnsOf(database, name)));
        }
        return tables;
    }

    private static void addAfterParents(Connection database, String table, Set<String> ordered) throws SQLException {
        for (String parent :
                strings(database.getMetaData().getImportedKeys(null, database.getSchema(), table), "PKTABLE_NAME")) {
            if (!parent.equals(table) && !ordered.contains(parent)) {
                addAfterParents(database, parent, ordered);
            }
        }
        ordered.add(table);
    }

    private static List<Column> columnsOf(Connection database, String table) throws SQLException {
        List<Column> columns = new ArrayList<>();
        try (ResultSet found = database.getMetaData().getColumns(null, database.getSchema(), table, "%")) {
            while (found.next()) {
                columns.add(new Column(
                        found.getString("COLUMN_NAME"),
                        ValueKind.of(found.getInt("DATA_TYPE")),
                        found.getString("IS_AUTOINCREMENT").equals("YES")));
            }
        }
        return columns;
    }

    private static List<String> strings(ResultSet found, String column) throws SQLException {
        try (found) {
            List<String> values = new ArrayList<>();
            while (found.next()) {
                values.add(found.getString(column));
            }
            return values;
        }
    }

    List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** The query for every row. */
    String selection() {
        return columnNames().stream()
                .map(column -> WITHHELD.getOrDefault(name + " " + column, column))
                .collect(joining(", ", "select ", " from " + name));
    }

    Rows rowsOf(ResultSet selected) {
        return () -> {
            if (!selected.next()) {
                return null;
            }
            List<@Nullable Object> row = new ArrayList<>();
            for (Column column : columns) {
                row.add(column.kind().read(selected, row.size() + 1));
            }
            return row;
        };
    }

    /** Returns how many rows there were. */
    long insert(Connection database, Rows rows) throws IOException, SQLException {
        String insert = "insert into %s (%s) values (%s)"
                .formatted(name, String.join(", ", columnNames()), String.join(", ", nCopies(columns.size(), "?")));
        try (PreparedStatement statement = database.prepareStatement(insert)) {
            long count = 0;
            long waiting = 0;
            for (List<@Nullable Object> row = rows.next(); row != null; row = rows.next()) {
                for (int index = 0; index < columns.size(); index++) {
                    statement.setObject(index + 1, row.get(index));
                    waiting += sizeOf(row.get(index));
                }
                statement.addBatch();
                if (++count % BATCH == 0 || waiting > BATCH_CHARACTERS) {
                    statement.executeBatch();
                    waiting = 0;
                }
            }
            statement.executeBatch();
            return count;
        }
    }

    private static int sizeOf(@Nullable Object value) {
        return value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : 0;
    }
}
