package org.videau.app.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.sql.JDBCType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** How a column's values travel between JDBC and JSON, the same way on both databases. */
enum ValueKind {
    TEXT,
    WHOLE,
    DECIMAL,
    BOOLEAN,
    DATE,
    INSTANT,
    BYTES;

    static ValueKind of(int sqlType) {
        return switch (sqlType) {
            case Types.VARCHAR -> TEXT;
            case Types.INTEGER, Types.BIGINT -> WHOLE;
            case Types.DOUBLE, Types.FLOAT -> DECIMAL;
            case Types.BOOLEAN, Types.BIT -> BOOLEAN;
            case Types.DATE -> DATE;
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> INSTANT;
            case Types.BINARY, Types.VARBINARY -> BYTES;
            default ->
                throw new IllegalArgumentException("Backups cannot hold a column of type " + JDBCType.valueOf(sqlType));
        };
    }

    @Nullable
    Object read(ResultSet row, int column) throws SQLException {
        Object value = switch (this) {
            case TEXT -> row.getString(column);
            case WHOLE -> row.getLong(column);
            case DECIMAL -> row.getDouble(column);
            case BOOLEAN -> row.getBoolean(column);
            case DATE -> row.getObject(column, LocalDate.class);
            case INSTANT -> row.getObject(column, OffsetDateTime.class);
            case BYTES -> row.getBytes(column);
        };
        return row.wasNull() ? null : value;
    }

    /** Reads the value that the parser stands on. */
    @Nullable
    Object read(JsonParser json) throws IOException {
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        return switch (this) {
            case TEXT -> json.getText();
            case WHOLE -> json.getLongValue();
            case DECIMAL -> json.getDoubleValue();
            case BOOLEAN -> json.getBooleanValue();
            case DATE -> LocalDate.parse(json.getText());
            case INSTANT -> OffsetDateTime.parse(json.getText());
            case BYTES -> Base64.getDecoder().decode(json.getText());
        };
    }

    void write(JsonGenerator json, @Nullable Object value) throws IOException {
        json.writeObject(value != null && (this == DATE || this == INSTANT) ? value.toString() : value);
    }
}
