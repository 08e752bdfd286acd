package org.videau.app.platform.ui.kit;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.server.streams.DownloadHandler;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.ThrowingConsumer;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.rules.text.Names;

/** Links that save a file. */
public final class Downloads {
    private static final String ANY_TYPE = "application/octet-stream";

    private static final List<String> SHEET_KINDS = List.of("xlsx", "csv");
    private static final String ROW = "row downloads";

    private Downloads() {}

    /** The content is made when the link is followed, for the same person and in the same language. */
    public static Anchor link(String label, String fileName, Supplier<byte[]> content) {
        return link(label, fileName, ANY_TYPE, content);
    }

    /** A phone hands a file to the right application by its type. */
    public static Anchor link(String label, String fileName, String type, Supplier<byte[]> content) {
        return anchor(label, () -> fileName, download -> {
            download.setContentType(type);
            AtomicReference<byte[]> bytes = new AtomicReference<>();
            download.getUI().accessSynchronously(() -> bytes.set(content.get()));
            download.getOutputStream().write(bytes.get());
        });
    }

    /** A table in both of its forms, after a few words that say what it is. */
    public static Div sheet(String label, String name, Supplier<Spreadsheet> table) {
        Div row = Blocks.of(ROW, Blocks.hint(label));
        for (String kind : SHEET_KINDS) {
            Anchor link = link(kind.toUpperCase(Locale.ROOT), name + "." + kind, () -> bytes(table.get(), kind));
            link.setAriaLabel(label + " " + link.getText());
            row.add(link);
        }
        return row;
    }

    /** The same, for a table whose files are at that route and their extension. */
    public static Element plainSheet(String label, String route) {
        Element row = HtmlFragment.element("div", ROW).appendChild(HtmlFragment.hint(label));
        for (String kind : SHEET_KINDS) {
            Element link = plainLink(route + "." + kind, kind.toUpperCase(Locale.ROOT));
            row.appendChild(link.attr("aria-label", label + " " + link.text()));
        }
        return row;
    }

    private static byte[] bytes(Spreadsheet table, String kind) {
        return kind.equals("csv") ? table.csv(Texts.locale()) : Spreadsheet.xlsx(List.of(table));
    }

    /** To a file that has an address of its own, and so needs no session. */
    public static Element plainLink(String route, String label) {
        return HtmlFragment.link(route, label).attr("download", true);
    }

    /** What such an address answers. */
    public static ResponseEntity<byte[]> answer(String fileName, String type, byte[] content) {
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(type))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename(safeName(fileName))
                                .build()
                                .toString())
                .body(content);
    }

    public static ResponseEntity<byte[]> answer(Spreadsheet table, String kind) {
        return answer(table.title() + "." + kind, ANY_TYPE, bytes(table, kind));
    }

    /** For a file that takes a while: it is written as it is sent, and the screen stays free. */
    public static Anchor stream(String label, Supplier<String> fileName, ThrowingConsumer<OutputStream> content) {
        return anchor(label, fileName, download -> content.accept(download.getOutputStream()));
    }

    private static Anchor anchor(String label, Supplier<String> fileName, DownloadHandler content) {
        return new Anchor(
                download -> {
                    download.setFileName(safeName(fileName.get()));
                    download.setContentType(ANY_TYPE);
                    content.handleDownloadRequest(download);
                },
                label);
    }

    /** Only letters, digits and dashes come through, so that a name can do nothing in a header or on a disk. */
    static String safeName(String fileName) {
        int dot = fileName.lastIndexOf('.');
        String stem = Names.fold(fileName.substring(0, dot))
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return (stem.isEmpty() ? "videau" : stem) + fileName.substring(dot);
    }
}
