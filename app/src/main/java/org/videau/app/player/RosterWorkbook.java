package org.videau.app.player;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.videau.app.problem.ProblemException;
import org.videau.rules.text.Names;

/** Reads the first sheet of an XLSX workbook that has anything in it, unless that is a short cover before a list with headings. */
final class RosterWorkbook {
    private static final int MAX_UNPACKED_MEGABYTES = 20;
    private static final int MOST_ROWS_ON_A_COVER = 5;

    private RosterWorkbook() {}

    static boolean isOne(byte[] bytes) {
        return bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3;
    }

    static List<RosterFile.Row> read(byte[] bytes) {
        try {
            requireModestSize(bytes);
            try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
                List<RosterFile.Row> first = List.of();
                for (Sheet sheet : workbook.getSheets().toList()) {
                    List<RosterFile.Row> rows = rows(sheet);
                    if (hasHeading(rows)) {
                        return rows;
                    }
                    first = first.isEmpty() ? rows : first;
                    if (first.size() > MOST_ROWS_ON_A_COVER) {
                        break;
                    }
                }
                return first;
            }
        } catch (ProblemException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException unreadable) {
            // The library reports a damaged file through whatever its XML parser happens to throw.
            throw ProblemException.invalid("roster.notText");
        }
    }

    private static boolean hasHeading(List<RosterFile.Row> rows) {
        return rows.stream().flatMap(row -> row.cells().stream()).anyMatch(Column::isBareHeading);
    }

    private static List<RosterFile.Row> rows(Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.map(row -> new RosterFile.Row(
                            row.getRowNum(),
                            row.stream()
                                    .limit(RosterFile.MAX_COLUMNS)
                                    .map(RosterWorkbook::text)
                                    .toList()))
                    .filter(row -> row.filledCells() > 0)
                    .limit(RosterFile.MAX_ROWS + 1)
                    .toList();
        }
    }

    private static String text(@Nullable Cell cell) {
        return cell == null ? "" : Names.tidy(cell.getText());
    }

    /** Counts what really comes out, through the directory that the reader will use: the sizes that a zip declares can lie. */
    private static void requireModestSize(byte[] bytes) throws IOException {
        long left = (long) MAX_UNPACKED_MEGABYTES << 20;
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    left -= content.readNBytes((int) left + 1).length;
                }
                if (left < 0) {
                    throw new ProblemException(
                            ProblemException.Kind.TOO_LARGE, "problem.unpackedTooLarge", MAX_UNPACKED_MEGABYTES);
                }
            }
        }
    }
}
