package org.videau.app.platform.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.videau.app.platform.text.LocalizedText;
import org.videau.rules.text.Names;

/** A table for export. A cell is a number, a date or text, and the first row holds the headings. */
public record Spreadsheet(String title, List<List<Object>> rows) {
    private static final int COLUMN_WIDTH = 22;

    /** With the title and the headings given by their keys. */
    public static Spreadsheet of(Locale locale, String title, List<String> headings, Stream<List<Object>> body) {
        List<Object> header = headings.stream()
                .<Object>map(key -> LocalizedText.of(key).in(locale))
                .toList();
        return new Spreadsheet(
                LocalizedText.of(title).in(locale),
                Stream.concat(Stream.of(header), body).toList());
    }

    /** French Excel wants semicolons and English Excel commas. Both need a byte order mark to see that the text is UTF-8. */
    public byte[] csv(Locale locale) {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(
                text,
                CSVFormat.EXCEL
                        .builder()
                        .setDelimiter(locale.getLanguage().equals("fr") ? ';' : ',')
                        .get())) {
            for (List<Object> row : rows) {
                printer.printRecord(row.stream().map(cell -> inCsv(cell, locale)));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Text goes in as text, which a workbook never evaluates. */
    public static byte[] xlsx(List<Spreadsheet> tables) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Videau", "1.0")) {
            tables.forEach(table -> table.writeTo(workbook.newWorksheet(table.title())));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private void writeTo(Worksheet sheet) {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Object cell = rows.get(row).get(column);
                if (cell instanceof Number number) {
                    sheet.value(row, column, number);
                } else if (cell instanceof LocalDate day) {
                    sheet.value(row, column, day);
                    sheet.style(row, column).format("yyyy-mm-dd").set();
                } else {
                    sheet.value(row, column, cell.toString());
                }
            }
        }
        IntStream.range(0, rows.get(0).size()).forEach(column -> sheet.width(column, COLUMN_WIDTH));
        sheet.range(0, 0, 0, rows.get(0).size() - 1).style().bold().set();
    }

    private static Object inCsv(Object cell, Locale locale) {
        if (cell instanceof Double || cell instanceof BigDecimal) {
            return cell.toString()
                    .replace('.', DecimalFormatSymbols.getInstance(locale).getDecimalSeparator());
        }
        return cell instanceof String text ? Names.withoutFormulas(text) : cell;
    }
}
