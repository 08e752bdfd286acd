package org.videau.app.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedBackupTest {
    private static final LocalDateTime TONIGHT = LocalDateTime.of(2026, 12, 1, 23, 0);

    @Test
    void aWeeklyClubKeepsTwoHoursInDetailAndThirtyEvenings() {
        List<SavedBackup> all = new ArrayList<>();
        for (int week = 0; week < 40; week++) {
            for (int step = 0; step < 20; step++) {
                all.add(new SavedBackup(TONIGHT.minusWeeks(week).minusMinutes(10L * step), SavedBackup.Reason.REGULAR));
            }
        }
        SavedBackup oldUpgrade = new SavedBackup(TONIGHT.minusYears(2), SavedBackup.Reason.UPGRADE);
        all.add(oldUpgrade);

        assertThat(SavedBackup.worthKeeping(all))
                .containsAll(all.subList(0, 12))
                .contains(oldUpgrade, new SavedBackup(TONIGHT.minusWeeks(29), SavedBackup.Reason.REGULAR))
                .hasSize(12 + 29 + 1);
    }

    @Test
    void onlyItsOwnFilesAreRecognised() {
        SavedBackup kept = new SavedBackup(TONIGHT, SavedBackup.Reason.RESTORE);
        assertThat(SavedBackup.named(kept.fileName())).contains(kept);
        assertThat(List.of(
                        "videau-2026-12-01.zip",
                        "videau-2026-12-01-230000-mine.zip",
                        "videau-2026-13-01-230000-regular.zip"))
                .allSatisfy(name -> assertThat(SavedBackup.named(name)).isEmpty());
    }
}
