package org.videau.app.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.rules.board.Side.WHITE;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.account.StaffService;
import org.videau.app.account.TokenService;
import org.videau.app.journey.Api;
import org.videau.app.journey.Chromium;
import org.videau.app.journey.RunningApp;
import org.videau.app.journey.Screen;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.app.play.TranscriptService;
import org.videau.app.player.PlayerDraft;
import org.videau.app.prize.PrizePool;
import org.videau.app.prize.PrizeService;
import org.videau.app.season.Scoring;
import org.videau.app.season.Season;
import org.videau.app.season.SeasonService;
import org.videau.app.selfservice.LinkService;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.transcript.Transcript;

/** Every name that a user can type looks like a formula, HTML, SVG, SQL, a path and a message pattern at once. */
class HostileNamesIT {
    private static final String EVIL = "=1+1;@A1\"'></title></text><b data-evil>{0}&amp;');drop table player;--/../";

    private final List<String> withName = new ArrayList<>();
    private String replay;

    @Test
    void namesStayTextOnEveryScreenAndInEveryFile(@TempDir Path folder) throws Exception {
        fill(folder);
        try (Chromium browser = new Chromium();
                RunningApp app = new RunningApp(folder).start()) {
            Screen staff = browser.laptop("en").signIn(app, EVIL, Screen.PASSWORD);
            for (String route : withName) {
                check(staff.open(app.url(route)), route).sees(EVIL);
            }
            for (String event : List.of("tournaments/1", "tournaments/2")) {
                for (String tab : staff.open(app.url(event))
                        .page()
                        .getByRole(AriaRole.TAB)
                        .allInnerTexts()) {
                    check(staff.tab(tab), tab);
                }
            }
            check(staff.tab("Chances").sees("simulated endings"), "the plot of chances")
                    .expect("svg")
                    .not()
                    .hasCount(0);
            staff.open(app.url("desk")).page().locator("button.match").first().click();
            check(staff.sees("Who won?"), "a result");

            staff.open(app.url("tournaments/1")).press("Print or export");
            List<Locator> files =
                    staff.page().locator("a[href*='VAADIN/dynamic']").all();
            assertThat(files).hasSize(3);
            for (Locator link : files) {
                checkFile(staff.page().waitForDownload(link::click));
            }
            checkReplay(staff.open(app.url(replay)));
            checkAdvice(staff.open(app.url("tournaments/3")));
            assertThat(new Api(app).get("tournaments/1").get("name").asText()).isEqualTo(EVIL);
        }
    }

    private static void checkReplay(Screen replay) throws IOException {
        check(replay.sees(EVIL), "a replay");
        Download file = replay.page().waitForDownload(() -> replay.follow("Download as .mat"));
        assertThat(file.suggestedFilename()).matches("[a-z0-9-]+\\.mat");
        Transcript transcript = Transcript.read(Files.readAllBytes(file.path()));
        assertThat(transcript.left()).contains("drop table");
        assertThat(transcript.games()).hasSize(1);
    }

    private static void checkAdvice(Screen staff) throws IOException {
        staff.press("Which format?")
                .type("Tournaments in each format", "20")
                .press("Compare")
                .press("Intervals");
        check(staff.sees(EVIL + " no0"), "advice on formats");
        checkFile(staff.page().waitForDownload(() -> staff.follow("CSV")));
        Download report = staff.page().waitForDownload(() -> staff.follow("HTML"));
        Document page = Jsoup.parse(report.path());
        assertThat(page.text()).contains(EVIL + " no0");
        assertThat(page.select("[data-evil]")).isEmpty();
    }

    private void fill(Path folder) {
        try (Install install = Install.in(folder.resolve("videau-data"))) {
            Actor author = new Actor(EVIL, Role.ORGANISER, "test");
            install.get(StaffService.class).add(author, EVIL, Screen.PASSWORD, Role.ORGANISER);
            install.get(TokenService.class).create(author, EVIL, Role.SCOREKEEPER);
            install.get(SeasonService.class)
                    .save(
                            author,
                            new Season(
                                    0,
                                    EVIL,
                                    LocalDate.now().minusDays(1),
                                    LocalDate.now().plusDays(1),
                                    Scoring.USUAL));
            Club club = install.get(Club.class);
            List<PlayerDraft> players = IntStream.range(0, 8)
                    .mapToObj(index -> new PlayerDraft(EVIL + " no" + index, EVIL, null))
                    .toList();
            for (Format format : List.of(Format.GROUPS_KNOCKOUT, Format.CONSOLATION, Format.KNOCKOUT)) {
                long id = club.tournaments()
                        .create(
                                author,
                                new StoredTournament.Details(EVIL, LocalDate.now()),
                                format.settings(5).withAutomaticRounds(true))
                        .id();
                club.entries().enterAll(author, id, players);

                install.get(PrizeService.class).add(author, id, new PrizePool(EVIL, 1000, List.of(100), Set.of()));
            }
            club.playOut(club.tournaments().draw(author, 1));
            replay = attachTranscript(install, club.tournaments().draw(author, 2));
            String link = install.get(LinkService.class)
                    .issue(ORGANISER, 2, List.of(1))
                    .get(1);
            LobbyService lobby = install.get(LobbyService.class);
            LobbyService.Ticket seat =
                    lobby.open(MatchOptions.salon().build(), LobbyService.Opponent.COMPUTER, EVIL, "here");
            install.get(PlayService.class).addToDice(seat.game(), seat.key(), "value");
            install.get(PlayService.class).roll(seat.game(), seat.key(), 0, WHITE);
            withName.addAll(List.of(
                    "",
                    "players",
                    "ranking",
                    "player/1",
                    "seasons",
                    "club",
                    "desk",
                    "play",
                    "wall/1",
                    "wall/2",
                    "me/" + link,
                    seat.route(),
                    "tournaments/1"));
            Stream.of("bracket", "pairings", "slips", "standings", "links")
                    .forEach(paper -> withName.add("print/2/" + paper));
        }
    }

    /** Returns the route of its replay. */
    private static String attachTranscript(Install install, StoredTournament event) {
        byte[] file = "5 point match\nGame 1\na : 4  b : 0\n1) 31: 8/5 6/5\n    Wins 1 point".getBytes(UTF_8);
        install.get(TranscriptService.class)
                .attach(
                        ORGANISER,
                        event.ref(2),
                        file,
                        event.tournament().pairing(2).entries().get(0));
        return "replay/match/" + event.match(2).id();
    }

    private static Screen check(Screen screen, String where) {
        assertThat(screen.page().locator("[data-evil]").count()).as(where).isZero();
        return screen;
    }

    private static void checkFile(Download file) throws IOException {
        assertThat(file.suggestedFilename()).matches("[a-z0-9-]+\\.(csv|xlsx)");
        if (file.suggestedFilename().endsWith("csv")) {
            assertThat(Files.readString(file.path()))
                    .contains("drop table")
                    .doesNotContainPattern("(?m)(^|[;,\t])\"*[=+@]");
            return;
        }
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.path().toFile())) {
            List<Cell> cells = workbook.getFirstSheet().read().stream()
                    .flatMap(Row::stream)
                    .toList();
            assertThat(cells)
                    .noneMatch(cell -> cell.getType() == CellType.FORMULA)
                    .anyMatch(cell -> cell.getText().equals(EVIL + " no0"));
        }
    }
}
