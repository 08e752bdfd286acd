package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.io.IOException;
import java.nio.file.Files;
import java.time.ZoneOffset;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.videau.app.Club;
import org.videau.app.SharedData;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.ui.HeldKeys;
import org.videau.app.play.AnalysisProgressed;
import org.videau.app.play.PerformanceKeeper;
import org.videau.app.play.PlayService;
import org.videau.app.play.Recorded;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.study.KeptMatchService;
import org.videau.rules.tournament.Format;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

@ViewTest
class MyMatchesViewTest {
    @Autowired
    private Club club;

    @Autowired
    private KeptMatchService kept;

    @Autowired
    private PrivacyService privacy;

    @Autowired
    private PlayService play;

    @Autowired
    private DataSource data;

    private String linkOf(String name) {
        return club.links().of(Club.ORGANISER, club.named(name).id());
    }

    private Visit as(Visit visit, String name) {
        return visit.as(Actor.VISITOR).open("me/" + linkOf(name)).follow("My matches");
    }

    private String keep(String name) {
        return kept.keep(linkOf(name), Replay.of(Transcript.read(Recorded.A_BAD_OPENING)), name);
    }

    @Test
    void aFileIsKeptOnceRatedAndDeleted(Visit visit) {
        as(visit, "Ann")
                .sees("No match yet")
                .upload(Recorded.A_BAD_OPENING)
                .upload(Recorded.A_BAD_OPENING)
                .soonSees("Checker error rate")
                .sees("One match", "You are Ann")
                .press("Change or delete")
                .press("Delete this match")
                .press("Delete this match")
                .sees("No match yet");
    }

    @Test
    void aFileWithOtherNamesCountsOnceItsSideIsSaid(Visit visit) {
        as(visit, "Cleo")
                .upload(Recorded.A_BAD_OPENING)
                .doesNotSee("Checker error rate")
                .press("Which player are you?")
                .press("I am Bob")
                .soonSees("Checker error rate");
    }

    @Test
    void nobodyElseOpensIt(Visit visit) {
        String address = "replay/mine/" + keep("Ann");

        as(visit, "Ann").open(address).sees("Ann 5–4 Bob");
        as(visit, "Bob").sees("No match yet").open(address).doesNotSee("5–4");
        visit.as(Club.ORGANISER).open(address).doesNotSee("5–4");
        assertRefused(
                () -> kept.delete(linkOf("Bob"), address.substring("replay/mine/".length())), "result.unknownMatch");
    }

    @Test
    void aFriendlyGameIsListedOnceItHasEnded(Visit visit) {
        playAndResign(as(visit, "Ann"), "No match yet").sees("White 0–1 Computer");
    }

    @Test
    void aFriendlyGameIsKeptWhenNoMoreFilesAre(Visit visit) {
        addFiles("Ann", KeptMatchService.MOST_FILES_FOR_A_PLAYER);

        playAndResign(as(visit, "Ann"), "200 matches").sees("201 matches", "White 0–1 Computer");

        assertRefused(() -> keep("Ann"), "mine.full");
        kept.delete(linkOf("Ann"), "file0");
        keep("Ann");
    }

    @Test
    void theOldestOfManyAreOnePressAway(Visit visit) {
        addFiles("Ann", 401);

        as(visit, "Ann")
                .sees("401 matches")
                .doesNotSee("Left400")
                .press("Show older matches")
                .sees("Left400");
    }

    @Test
    void otherPeoplesAnalysesLeaveThePageAlone(Visit visit, @Autowired ChangeNotices notices) {
        as(visit, "Cleo");
        keep("Cleo");

        notices.publish(new AnalysisProgressed(true));

        visit.sees("No match yet");
    }

    /** Each a day older than the last. They have no side, so none is analysed. */
    private void addFiles(String name, int count) {
        for (int file = 0; file < count; file++) {
            new JdbcTemplate(data)
                    .update(
                            "insert into kept_match values (?, ?, ?, null, ?, '', '', ?, null, '', 0, 0, 0, 0)",
                            "file" + file,
                            club.named(name).id(),
                            TestClock.TODAY.minusDays(file).atStartOfDay().atOffset(ZoneOffset.UTC),
                            "Left" + file,
                            "\n\nmoves " + file);
        }
    }

    private Visit playAndResign(Visit visit, String listedMeanwhile) {
        String game = visit.open("play").press("Start").route();
        visit.open("play/mine").sees(listedMeanwhile);
        play.addToDice(game.substring("game/".length()), HeldKeys.of(game).orElseThrow(), "value");
        visit.open(game);
        while (visit.all(".controls").text().equals(tr("game.throw"))) {
            visit.press(tr("game.throw"));
        }

        return visit.press("Resign")
                .doesNotSee("gammon")
                .press("Give up this game")
                .sees("Rematch")
                .open("play/mine");
    }

    @Test
    void aClubMatchComesWithBothRates(
            Visit visit, @Autowired TranscriptService transcripts, @Autowired PerformanceKeeper keeper) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann\nBob");
        transcripts.attach(
                Club.ORGANISER, event.ref(1), Recorded.byBots(5, 1).toMat().getBytes(UTF_8), 1);
        await().until(() -> !keeper.keepUp());

        assertThat(as(visit, "Ann")
                        .sees("Tonight")
                        .doesNotSee("Change or delete")
                        .all(".tally")
                        .eachText())
                .hasSize(2)
                .doesNotContain("–");
    }

    @Test
    void anonymisingTakesTheirMatchesAndTheirNameFromOtherPeoples() {
        keep("Ann");
        keep("Bob");
        privacy.anonymise(Club.ORGANISER, club.named("Ann").id());

        assertThat(new JdbcTemplate(data).queryForList("select left_name || right_name from kept_match", String.class))
                .containsExactly("Bob");
    }

    @Test
    void aMergeHandsThemOver() {
        keep("Annie");
        privacy.merge(
                Club.ORGANISER, club.named("Annie").id(), club.named("Ann").id());

        assertThat(kept.of(linkOf("Ann"))).hasSize(1);
    }

    @Test
    void oneMatchInTwoFormatsIsKeptOnce(Visit visit) throws IOException {
        as(visit, "Ann")
                .upload(Files.readAllBytes(SharedData.path("xg/match.xg")))
                .upload(Files.readAllBytes(SharedData.path("xg/match.mat")))
                .sees("One match");
    }
}
