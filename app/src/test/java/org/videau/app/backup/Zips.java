package org.videau.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.videau.app.Club;
import org.videau.app.Install;

/** Takes backups apart and puts them together again. */
public final class Zips {
    private Zips() {}

    static byte[] backupOf(Install install) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        install.get(BackupService.class).write(Club.ORGANISER, bytes);
        return bytes.toByteArray();
    }

    public static Map<String, String> unpack(byte[] backup) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(backup))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    static byte[] pack(Map<String, String> files, String folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(folder + file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static byte[] edited(byte[] backup, String file, String pattern, String replacement) throws IOException {
        Map<String, String> files = unpack(backup);
        files.put(file, files.get(file).replaceFirst(pattern, replacement));
        return pack(files, "");
    }

    /** Each table's rows by column, without what a restore changes in a match under way. */
    static Map<String, Set<Map<String, String>>> rows(byte[] backup) throws IOException {
        Map<String, Set<Map<String, String>>> tables = new TreeMap<>();
        Map<String, String> files = unpack(backup);
        files.remove(Manifest.FILE);
        for (String file : files.keySet()) {
            List<JsonNode> lines = Manifest.JSON
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(Manifest.JSON.createParser(files.get(file)))
                    .readAll();
            tables.put(
                    file,
                    lines.stream().skip(1).map(line -> row(lines.get(0), line)).collect(toSet()));
        }
        return tables;
    }

    private static Map<String, String> row(JsonNode columns, JsonNode values) {
        Map<String, String> row = new TreeMap<>();
        IntStream.range(0, columns.size())
                .forEach(index ->
                        row.put(columns.get(index).asText(), values.get(index).toString()));
        row.keySet().removeAll(Set.of("dice_value", "rolls_before"));
        return row;
    }
}
