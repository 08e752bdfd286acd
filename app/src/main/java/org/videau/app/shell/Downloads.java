package org.videau.app.shell;

import com.vaadin.flow.component.html.Anchor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.videau.rules.text.Names;

/** Links that save a file. */
public final class Downloads {
    private Downloads() {}

    /** The content is made when the link is followed, for the same person and in the same language. */
    public static Anchor link(String label, String fileName, Supplier<byte[]> content) {
        String safeName = safeName(fileName);
        return new Anchor(
                download -> {
                    AtomicReference<byte[]> bytes = new AtomicReference<>();
                    download.getUI().accessSynchronously(() -> bytes.set(content.get()));
                    download.setFileName(safeName);
                    download.setContentType("application/octet-stream");
                    download.getOutputStream().write(bytes.get());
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
