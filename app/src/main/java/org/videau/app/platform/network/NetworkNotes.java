package org.videau.app.platform.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.springframework.stereotype.Component;
import org.videau.app.platform.store.DataFolder;
import org.videau.app.platform.text.ProblemException;

/** What is true of this machine rather than of the club. It lies in the data folder, and no backup carries it to another machine. */
@Component
class NetworkNotes {
    private static final String FILE = "network.properties";

    enum Note {
        CHOICE,
        NAME,
        ADDRESS_IN_USE,
        WIFI_NAME,
        WIFI_PASSWORD
    }

    private final Path file;
    private final Properties notes = new Properties();

    NetworkNotes(DataFolder data) {
        file = data.resolve(FILE);
        if (Files.exists(file)) {
            try (InputStream saved = Files.newInputStream(file)) {
                notes.load(saved);
            } catch (IOException failure) {
                throw ProblemException.unavailable("start.folderUnusable", file);
            }
        }
    }

    String get(Note note) {
        return notes.getProperty(note.name(), "");
    }

    synchronized void set(Map<Note, String> changes) {
        Properties changed = new Properties();
        changed.putAll(notes);
        changes.forEach((note, value) -> changed.setProperty(note.name(), value));
        try {
            Path unfinished = file.resolveSibling(FILE + ".part");
            try (OutputStream target = Files.newOutputStream(unfinished)) {
                changed.store(target, null);
            }
            DataFolder.install(DataFolder.keepPrivate(unfinished), file);
        } catch (IOException failure) {
            throw ProblemException.unavailable("start.folderUnusable", file);
        }
        notes.putAll(changed);
    }
}
