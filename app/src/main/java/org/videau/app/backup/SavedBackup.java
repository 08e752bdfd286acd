package org.videau.app.backup;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A backup in the backup folder. Its file's name says when and why it was made. */
public record SavedBackup(LocalDateTime madeAt, Reason reason) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT);
    private static final Pattern NAME = Pattern.compile("videau-([0-9-]{17})-([a-z]+)\\.zip");
    private static final int LATEST = 12;
    private static final int DAYS = 30;
    private static final int OF_EACH_OTHER_REASON = 5;

    public enum Reason {
        REGULAR,
        UPGRADE,
        RESTORE
    }

    /** Empty for a file that is not Videau's to delete. */
    static Optional<SavedBackup> named(String file) {
        Matcher name = NAME.matcher(file);
        try {
            return name.matches()
                    ? Optional.of(new SavedBackup(
                            LocalDateTime.parse(name.group(1), STAMP),
                            Reason.valueOf(name.group(2).toUpperCase(Locale.ROOT))))
                    : Optional.empty();
        } catch (DateTimeException | IllegalArgumentException lookAlike) {
            return Optional.empty();
        }
    }

    public String fileName() {
        return "videau-" + STAMP.format(madeAt) + "-" + reason.name().toLowerCase(Locale.ROOT) + ".zip";
    }

    /** Days without a backup do not count, so a club that meets weekly keeps thirty evenings. */
    static Set<SavedBackup> worthKeeping(List<SavedBackup> newestFirst) {
        Set<SavedBackup> kept = new HashSet<>();
        for (Reason reason : Reason.values()) {
            newestFirst.stream()
                    .filter(backup -> backup.reason == reason)
                    .limit(reason == Reason.REGULAR ? LATEST : OF_EACH_OTHER_REASON)
                    .forEach(kept::add);
        }
        Set<LocalDate> days = new HashSet<>();
        for (SavedBackup backup : newestFirst) {
            if (backup.reason == Reason.REGULAR && days.add(backup.madeAt.toLocalDate()) && days.size() <= DAYS) {
                kept.add(backup);
            }
        }
        return kept;
    }
}
