package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.WHITE;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.play.GameQueries;
import org.videau.app.play.Level;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.app.play.Recorded;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.TimeControl;
import org.videau.rules.transcript.Replay;

@ViewTest
class ReplayViewTest {

    @Test
    void anUploadedTranscriptIsSteppedThrough(Visit visitor) {
        byte[] mat = "5 point match\nGame 1\nAnn : 4   Bob : 0\n1) 31: 8/5 6/5      42: 8/4 6/4\n    Wins 1 point"
                .getBytes(UTF_8);

        visitor.as(Actor.VISITOR)
                .open("replay")
                .upload(mat)
                .tab("Moves")
                .sees("played 8/5 6/5")
                .doesNotSee("played 8/4 6/4");

        visitor.press("Next").sees("played 8/4 6/4");
    }

    @Test
    void theLastStepShowsTheFinalScoreAndTheWinnerAndAReloadKeepsTheFile(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("replay")
                .upload("5 point match\nGame 1\nAnn : 3   Bob : 4\n1) 31: 8/5 6/5      42: 8/4 6/4\n    Wins 2 points"
                        .getBytes(UTF_8));

        visitor.tab("Moves").press("Next").press("Next").sees(tr("replay.matchWon", "Ann", "5–4"));
        assertThat(visitor.all(".seat b").eachText()).containsExactly("4", "5");

        String address = visitor.route();
        visitor.as(Actor.VISITOR, Locale.FRENCH).open(address).tab("Coups").sees("8/5 6/5");
    }

    @Test
    void aGameThatEndsOnTheBoardCountsOnce(Visit visitor) {
        Replay match = Recorded.byBots(1, 1);
        visitor.as(Actor.VISITOR).open("replay").upload(match.toMat().getBytes(UTF_8));
        visitor.open(visitor.route() + "?step=999").soonSees("wins the match");
        assertThat(visitor.all(".seat b").eachText())
                .containsExactly(
                        String.valueOf(match.score().red()),
                        String.valueOf(match.score().white()));
    }

    @Test
    void aFileThatIsGoneIsAskedForAgain(Visit visitor) {
        visitor.as(Actor.VISITOR).open("replay/file/old").sees("no longer here");
    }

    @Test
    void aLossOnTimeIsSaidToBeOne(
            Visit visitor,
            @Autowired LobbyService lobby,
            @Autowired PlayService play,
            @Autowired GameQueries games,
            @Autowired TestClock clock) {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.match(1).clock(new TimeControl(1, 0)).build(),
                LobbyService.Opponent.COMPUTER,
                Level.BEGINNER,
                "Ann",
                "replay test");
        play.addToDice(seat.game(), seat.key(), "value");
        while (games.get(seat.game()).match().toAct().isEmpty()) {
            play.roll(seat.game(), seat.key(), games.get(seat.game()).log().version(), WHITE);
        }
        clock.runUntil(() -> games.get(seat.game()).hasEnded());

        visitor.as(Actor.VISITOR)
                .open("replay/game/" + seat.game())
                .tab("Moves")
                .press("Next")
                .press("Next")
                .sees(tr("game.wonOnTime", "Computer"));

        assertThat(visitor.all(".seat b").eachText()).containsOnly("0");
    }

    @Test
    void aBlunderIsATapFromItsPositionWithTheBestPlayDrawn(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("replay")
                .upload(Recorded.A_BAD_OPENING)
                .soonSees("Worth another look")
                .sees("Ann 5–4 Bob", "not an official rating");

        visitor.press("6/5 6/3 instead of 8/5 6/5");

        assertThat(visitor.all("videau-board").attr("picture")).contains("\"from\":8,\"to\":5");
        assertThat(visitor.all(".moves [aria-current]").text()).contains("??");
        assertThat(visitor.tap(".moves .move", "13/7 8/7")
                        .all(".advice tbody tr")
                        .eachText())
                .anyMatch(row -> row.startsWith("13/7 8/7 played"));
        assertThat(visitor.tap(".moves .move", "24/23 13/7").all("videau-board").attr("picture"))
                .contains("\"numbering\":\"other\"");
    }

    @Test
    void aBlunderIsPlayedAgainWithItsAnswerHidden(Visit visitor) {
        visitor.as(Actor.VISITOR).open("replay").upload(Recorded.A_BAD_OPENING);
        visitor.open(visitor.route() + "?blunders=winner")
                .soonSees("How do you play?")
                .doesNotSee("8/5");
        assertThat(visitor.all("videau-board").attr("picture")).contains("\"arrows\":[]");

        visitor.onTheBoard("board-move", Map.of("from", 24, "to", 20))
                .press("Check")
                .sees("Your answer loses", "8/5 6/5")
                .press("Done")
                .press("Ann")
                .onTheBoard("board-move", Map.of("from", 8, "to", 5))
                .onTheBoard("board-move", Map.of("from", 6, "to", 5))
                .press("Check")
                .sees("Right.");
    }
}
