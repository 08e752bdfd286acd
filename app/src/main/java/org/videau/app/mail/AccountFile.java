package org.videau.app.mail;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.springframework.stereotype.Component;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.DataFolder;
import org.videau.app.platform.text.ProblemException;

/** Keeps the SMTP account in the data folder, where neither the database nor a backup gives its password away. */
@Component
class AccountFile {
    private static final String FILE = "mail-account";

    private final DataFolder data;

    /** Not a record, which would print its password. */
    static final class Saved {
        final MailAccount account;
        final String password;

        Saved(MailAccount account, String password) {
            this.account = account;
            this.password = password;
        }
    }

    AccountFile(DataFolder data) {
        this.data = data;
    }

    /** A file that makes no sense counts as none, so that the account can be typed again. */
    synchronized Optional<Saved> read() {
        Properties saved = new Properties();
        try (Reader file = Files.newBufferedReader(data.resolve(FILE))) {
            saved.load(file);
            return Optional.of(new Saved(
                    new MailAccount(
                            saved.getProperty("host", ""),
                            Integer.parseInt(saved.getProperty("port", "")),
                            MailAccount.Security.valueOf(saved.getProperty("security", "")),
                            saved.getProperty("user", ""),
                            saved.getProperty("sender", ""),
                            Locale.forLanguageTag(saved.getProperty("language", ""))),
                    saved.getProperty("password", "")));
        } catch (IOException | IllegalArgumentException | ProblemException none) {
            return Optional.empty();
        }
    }

    /** An empty password keeps the old one, but only for the server that it was typed for. */
    synchronized void save(MailAccount account, String typed) {
        String password = account.user().isEmpty()
                ? ""
                : !typed.isEmpty()
                        ? typed
                        : read().filter(old -> old.account.signsInLike(account))
                                .orElseThrow(() -> ProblemException.invalid("email.passwordAgain"))
                                .password;
        Properties saved = new Properties();
        saved.putAll(Map.of(
                "host", account.host(),
                "port", String.valueOf(account.port()),
                "security", account.security().name(),
                "user", account.user(),
                "sender", account.sender(),
                "language", account.language().getLanguage(),
                "password", password));
        Path part = data.resolve(FILE + ".part");
        try {
            try (Writer file = Files.newBufferedWriter(part)) {
                DataFolder.keepPrivate(part);
                saved.store(file, null);
            }
            DataFolder.install(part, data.resolve(FILE));
        } catch (IOException failure) {
            throw ProblemException.unavailable("start.folderUnusable", part);
        }
    }

    synchronized void delete() {
        try {
            Files.deleteIfExists(data.resolve(FILE));
        } catch (IOException failure) {
            throw ProblemException.unavailable("start.folderUnusable", data.resolve(FILE));
        }
    }

    /** Tells this data folder from a copy of it. */
    String place() {
        return Secrets.hash(data.resolve(FILE).toString());
    }
}
