package org.videau.app.play.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.mvysny.fakeservlet.FakeResponse;
import com.github.mvysny.kaributesting.v10.ElementUtilsKt;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.server.VaadinServletResponse;
import elemental.json.Json;
import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.videau.app.Club;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.study.RecordingService;
import org.videau.rules.board.Side;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.transcript.ScoreSheet;

@ViewTest
class RecordViewTest {
    private static final String LINE = "The dice, such as 31";

    @Autowired
    private Club club;

    private static Visit begun(Visit visit) {
        return visit.as(Actor.VISITOR)
                .open("play/study")
                .press("New recording")
                .type("White", "Ann")
                .type("Red", "<b>Bob")
                .type("Match length", 1)
                .press("Start");
    }

    private static Visit typing(Visit visit, String... lines) {
        Stream.of(lines).forEach(line -> visit.enter(LINE, line));
        return visit;
    }

    @Test
    void theLikeliestPlayTakesTwoDigitsAndTheDraftOutlivesThePage(Visit visit) {
        String draft = typing(begun(visit), "o", "31", "42").route();

        assertThat(visit.as(Actor.VISITOR)
                        .open(draft)
                        .sees("<b>Bob rolls.")
                        .all(".moves .move")
                        .eachText())
                .containsExactly("3-1 · 8/5 6/5", "4-2 · 8/4 6/4");
        visit.press("Finish").sees("no end yet");
        typing(visit, "r1").sees("The match is over").press("Finish").sees("Ann 1–0 <b>Bob");
    }

    @Test
    void aSlipIsCorrectedAndOnlyTheLineThatItUpsetsIsAskedAgain(Visit visit) {
        typing(begun(visit), "31 24/20", "42 8/4 6/4", "65 24/13", "61 13/7 8/7", "51 20/14", "21 13/10")
                .tap(".moves .move")
                .sees("Correcting: Ann", "24/20 ↵")
                .enter(LINE, "31")
                .sees("no longer fits: Ann, 5-1")
                .enter(LINE, "51 13/8 6/5")
                .sees("Ann rolls.");

        assertThat(visit.all(".moves .move").eachText())
                .hasSize(6)
                .startsWith("3-1 · 8/5 6/5")
                .endsWith("2-1 · 13/10");
    }

    @Test
    void fingersEnterDiceMovesAnIllegalPlayAndAResignation(Visit visit) {
        begun(visit)
                .tap(".pad button", "3")
                .tap(".pad button", "1")
                .onTheBoard("board-move", Map.of("from", 8, "to", 2))
                .doesNotSee("8/2")
                .tap(".pad button", "Illegal play")
                .onTheBoard("board-move", Map.of("from", 8, "to", 2))
                .pressEnterIn(LINE)
                .sees("3-1 · 8/2 (illegal)")
                .tap(".pad button", "Resignation")
                .press("a single")
                .press("Finish")
                .sees("Ann 1–0");
    }

    @Test
    void aClubsMatchIsTheStaffsGetsNoAdviceUntilItsResultAndEndsAttached(
            Visit visit, @Autowired RecordingService recordings, @Autowired TranscriptService transcripts) {
        StoredTournament event = club.knockout(2);
        String draft = "record/" + recordings.of(Club.SCOREKEEPER, event.ref(1));
        visit.as(Actor.VISITOR).open(draft).doesNotSee("Finish");

        visit.as(Club.SCOREKEEPER)
                .open(draft)
                .type(LINE, "31")
                .sees("no order of merit")
                .doesNotSee("1) 8/5 6/5");
        club.win(event, 1);
        visit.type(LINE, "13").sees("1) 8/5 6/5").doesNotSee("no order of merit");
        typing(visit, "31", "r3", "31", "r2").press("Finish").press("Save this result");

        assertThat(transcripts.replay(event.match(1).id()).score()).isEqualTo(new Score(5, 0));
    }

    @Test
    void movesTypedForAMatchDoNotPassToThoseWhoTakeItsPlace(Visit visit, @Autowired RecordingService recordings) {
        StoredTournament event = club.win(club.win(club.knockout(4), 1), 2);
        String first = recordings.of(Club.SCOREKEEPER, event.ref(3));
        visit.as(Club.SCOREKEEPER).open("record/" + first).enter(LINE, "31");
        StoredTournament corrected = club.results()
                .record(
                        Club.ORGANISER,
                        event.ref(1),
                        Outcome.win(event.tournament().pairing(1).entries().get(1)));

        assertThat(visit.open("record/" + recordings.of(Club.SCOREKEEPER, corrected.ref(3)))
                        .all(".moves .move"))
                .isEmpty();
        visit.open("record/" + first).sees("3-1", "Red rolls.").type(LINE, "42").sees("no order of merit");
    }

    @Test
    void aPlayersDraftOpensWithTheirLinkAlone(Visit visit) {
        String link = club.links().of(Club.ORGANISER, club.named("Ann").id());
        String draft = visit.as(Actor.VISITOR)
                .open("me/" + link)
                .open("play/study")
                .press("New recording")
                .press("Start")
                .sees("Finish")
                .route();

        visit.as(Club.ORGANISER).open(draft).doesNotSee("Finish");
    }

    @Test
    void aRefusedLineStopsThoseThatAreTypedAhead(Visit visit) {
        TextField box = typing(begun(visit), "31").field(LINE, TextField.class);

        // They come in one request, so Vaadin has not yet shut the page behind the dialog.
        for (String line : List.of("72", "53")) {
            ElementUtilsKt._fireDomEvent(
                    box.getElement(),
                    new DomEvent(
                            box.getElement(), "line", Json.parse("{\"event.detail\": {\"text\": \"" + line + "\"}}")));
        }

        assertThat(visit.sees("That line was not taken", "“72” is not understood")
                        .all(".moves .move"))
                .hasSize(1);
    }

    @Test
    void aVisitorsDraftStaysWhileThereIsRoom(Visit visit, @Autowired TestClock clock) {
        String draft = typing(begun(visit), "31").route();
        clock.advance(Duration.ofDays(500));

        begun(visit).open(draft).sees("3-1 · 8/5 6/5");
    }

    @Test
    void aBrowserListsADraftForOverAYearAfterItWasLastOpened(Visit visit) {
        String draft = begun(visit).route();

        visit.as(Actor.VISITOR).open(draft);

        Cookie drafts = ((FakeResponse) VaadinServletResponse.getCurrent().getResponse()).getCookie("drafts");
        assertThat(draft).endsWith(drafts.getValue());
        assertThat(Duration.ofSeconds(drafts.getMaxAge())).isGreaterThan(Duration.ofDays(365));
    }

    @Test
    void aFullServerOnlyGivesUpAnEmptyDraftAndStillTakesAPlayers(
            Visit visit, @Autowired TestClock clock, @Autowired DataSource data) {
        String oldest = typing(begun(visit), "31").route();
        clock.advance(Duration.ofDays(1));
        String empty = begun(visit).route();
        clock.advance(Duration.ofDays(31));
        String recent = typing(begun(visit), "42").route();
        for (int copy = 3; copy < 2000; copy++) {
            new JdbcTemplate(data)
                    .update(
                            "insert into recording select ?, options, lines, '', '', null, '', null, updated_at"
                                    + " from recording where id = ?",
                            "copy" + copy,
                            recent.substring("record/".length()));
        }

        begun(visit).open(empty).doesNotSee("Finish").open(oldest).sees("Finish");
        begun(visit).sees("Open your personal link").open(oldest).sees("3-1 · 8/5 6/5");
        visit.as(Actor.VISITOR)
                .open("me/" + club.links().of(Club.ORGANISER, club.named("Ann").id()))
                .open("play/study")
                .press("New recording")
                .press("Start")
                .sees("Finish");

        new JdbcTemplate(data)
                .update(
                        "insert into recording select 'own' || x, options, lines, '', '', null, '', ?, updated_at"
                                + " from recording, system_range(1, 18000) as numbers(x) where id = 'copy3'",
                        club.named("Bob").id());
        visit.open("play/study").press("New recording").press("Start").sees("Too many recordings");
    }

    @Test
    void aTypedLineIsRankedOnce() {
        List<Match> ranked = new ArrayList<>();
        SheetEditor editor = new SheetEditor(
                new ScoreSheet(MatchOptions.match(1).build(), List.of()),
                rolled -> {
                    ranked.add(rolled);
                    return rolled.game().turn().orElseThrow().legalPlays();
                },
                next -> {});

        assertThat(editor.read("31 ").line()).isEqualTo(editor.read("31").line());
        assertThat(ranked).hasSize(1);
        editor.switchStarter();
        assertThat(editor.read("31").line().side()).isEqualTo(Side.RED);
    }
}
