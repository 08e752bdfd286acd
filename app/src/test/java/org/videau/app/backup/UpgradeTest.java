package org.videau.app.backup;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.FileSystemUtils;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.lab.LabService;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LiveGame;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.ranking.RankingService;
import org.videau.app.results.DatedMatch;
import org.videau.app.results.MatchListService;
import org.videau.app.season.SeasonLine;
import org.videau.app.season.SeasonService;
import org.videau.app.store.DatabaseFile;
import org.videau.app.store.Schema;
import org.videau.app.tournament.HistoryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.TournamentSummary;
import org.videau.rules.tournament.standings.Standings;

/** Data from other versions, and the automatic backups. */
class UpgradeTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");
    private static final String DATABASE = "videau.mv.db";

    @TempDir
    private Path folder;

    static Stream<Path> releases() throws IOException {
        return Files.list(RELEASED);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aReleasedDatabaseOpensWhole(Path release) throws IOException {
        Files.copy(release.resolve(DATABASE), folder.resolve(DATABASE));
        try (Install install = Install.in(folder)) {
            assertWhole(install, release);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void aReleasedBackupIsRestoredWhole(Path release) throws IOException {
        try (Install install = Install.in(folder)) {
            install.get(RestoreService.class).restore(ORGANISER, Files.readAllBytes(release.resolve("backup.zip")));
            assertWhole(install, release);
        }
    }

    private static void assertWhole(Install install, Path release) throws IOException {
        Map<String, Set<Map<String, String>>> now = Zips.rows(Zips.backupOf(install));
        Zips.rows(Files.readAllBytes(release.resolve("backup.zip")))
                .forEach((table, rows) -> assertThat(now.get(table)).as(table).hasSameSizeAs(rows));
        assertThat(facts(install)).isEqualTo(Files.readAllLines(release.resolve("facts.txt")));
        Club club = install.get(Club.class);
        club.tournaments()
                .all()
                .forEach(event -> assertThat(
                                club.playOut(club.tournaments().get(event.id())).status())
                        .isEqualTo(StoredTournament.Status.FINISHED));
    }

    /** What the services make of the stored JSON and rows. */
    private static List<String> facts(Install install) {
        List<String> facts = new ArrayList<>();
        TournamentService tournaments = install.get(TournamentService.class);
        for (TournamentSummary event : tournaments.all()) {
            facts.add(event.name() + ": "
                    + Standings.of(tournaments.get(event.id()).tournament()).stream()
                            .map(line -> line.rank() + " " + line.entry().name())
                            .toList());
            facts.add(install.get(HistoryService.class)
                            .newestFirst(ORGANISER, event.id())
                            .size() + " lines of history");
        }
        install.get(RankingService.class).ranking().stream()
                .filter(career -> !career.steps().isEmpty())
                .forEach(career -> facts.add(career.player().name() + " "
                        + Math.round(career.rating().value())));
        SeasonService seasons = install.get(SeasonService.class);
        seasons.all()
                .forEach(season -> facts.add(season.name() + ": "
                        + seasons.table(season).stream().map(SeasonLine::points).toList()));
        for (String id : install.sql().queryForList("select id from game order by id", String.class)) {
            LiveGame game = install.get(GameQueries.class).get(id);
            facts.add(game.log().actions().size() + " actions, dice check: "
                    + game.proof().filter(proof -> proof.fault().isEmpty()).isPresent());
        }
        facts.add(install.get(LabService.class).pastRuns().size() + " lab run");
        return facts;
    }

    @Test
    @EnabledIfSystemProperty(
            named = "videau.test.release",
            matches = ".+",
            disabledReason = "Only run to add a release")
    void recordsThisVersion() throws IOException {
        Path release = Files.createDirectory(
                Files.createDirectories(RELEASED).resolve(System.getProperty("videau.test.release")));
        try (Install install = Install.in(folder)) {
            SampleClub.fill(install);
            Files.write(release.resolve("backup.zip"), Zips.backupOf(install));
            Files.write(release.resolve("facts.txt"), facts(install));
        }
        try (Install compacted = Install.in(folder)) {
            assertThat(facts(compacted)).isEqualTo(Files.readAllLines(release.resolve("facts.txt")));
        }
        Files.copy(folder.resolve(DATABASE), release.resolve(DATABASE));
    }

    @Test
    void anOlderDatabaseIsBackedUpBeforeItIsMigrated() throws IOException {
        try (HikariDataSource old = DatabaseFile.in(folder)) {
            Schema.migrate(old, 2);
            new JdbcTemplate(old).update("insert into player (name, club) values ('Ann', 'Brest')");
        }
        try (Install install = Install.in(folder)) {
            List<SavedBackup> saved =
                    install.get(BackupService.class).overview(ORGANISER).newestFirst();
            assertThat(saved).extracting(SavedBackup::reason).containsExactly(SavedBackup.Reason.UPGRADE);
            PlayerService players = install.get(PlayerService.class);
            players.add(ORGANISER, Club.newcomer());

            install.get(RestoreService.class).goBackTo(ORGANISER, saved.get(0));

            assertThat(players.all()).extracting(Player::name).containsExactly("Ann");
        }
    }

    @Test
    void aRegularBackupIsOnlyMadeAfterAChangeAndItsFailureIsShown() throws IOException {
        try (Install install = Install.in(folder)) {
            BackupService backups = install.get(BackupService.class);
            backups.keepIfChanged();
            assertThat(backups.overview(ORGANISER).newestFirst())
                    .as("an empty club")
                    .isEmpty();
            install.get(Club.class).knockout(2);
            backups.keepIfChanged();
            Path made = folder.resolve("backups")
                    .resolve(backups.overview(ORGANISER).newestFirst().get(0).fileName());
            Files.move(made, made.resolveSibling("videau-2020-01-01-000000-regular.zip"));
            backups.keepIfChanged();
            assertThat(backups.overview(ORGANISER).newestFirst()).hasSize(1);

            FileSystemUtils.deleteRecursively(folder.resolve("backups"));
            Files.writeString(folder.resolve("backups"), "in the way");
            backups.keepIfChanged();
            assertThat(backups.overview(ORGANISER).failure()).isPresent();
            Files.delete(folder.resolve("backups"));
            backups.keepIfChanged();
            assertThat(backups.overview(ORGANISER).failure()).isEmpty();
            assertThat(backups.overview(ORGANISER).newestFirst()).hasSize(1);
        }
    }

    @Test
    void aBackupAskedOfTheWrongFolderIsRefused() {
        try (Install install = Install.in(folder)) {
            assertRefused(() -> install.get(BackupCommands.class).save(folder.resolve("club.zip")), "command.noClub");
            assertThat(folder.resolve("club.zip")).doesNotExist();
        }
    }

    @Test
    void anUpgradeKeepsTheOrderOfTheRatingsAndDoesNotBackdateAnEventUnderWay() throws IOException {
        Files.copy(RELEASED.resolve("1.0.0").resolve(DATABASE), folder.resolve(DATABASE));
        try (Install install = Install.in(folder)) {
            MatchListService matches = install.get(MatchListService.class);
            Club club = install.get(Club.class);
            assertThat(matches.all())
                    .hasSizeGreaterThan(100)
                    .isSortedAccordingTo(comparing(DatedMatch::enteredAt).thenComparing(DatedMatch::id));

            StoredTournament running = club.playOut(club.tournaments()
                    .get(club.tournaments().unfinished().get(0).id()));

            assertThat(running.details().date()).isBefore(LocalDate.now());
            assertThat(matches.of(running.id()))
                    .extracting(DatedMatch::day)
                    .contains(LocalDate.now())
                    .doesNotContain(running.details().date());
        }
    }
}
