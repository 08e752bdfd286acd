package org.videau.app.play.ui;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.WHITE;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.ui.HeldKeys;
import org.videau.app.play.GameQueries;
import org.videau.app.play.Level;
import org.videau.app.play.LiveGame;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.app.play.Seats;
import org.videau.rules.board.Move;
import org.videau.rules.game.Action;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;

@ViewTest
class GameViewTest {
    @Autowired
    private LobbyService lobby;

    @Autowired
    private PlayService play;

    @Test
    void aGuestTakesTheOpenSeatAndASpectatorHasNoButtons(Visit phone) {
        LobbyService.Ticket host = lobby.open(
                MatchOptions.match(3).build(), LobbyService.Opponent.INVITED, Level.BEGINNER, "Ann", "view test");
        play.addToDice(host.game(), host.key(), "host");

        phone.as(Actor.VISITOR)
                .open("game/" + host.game())
                .type(tr("game.yourName"), "Bob")
                .press(tr("game.takeSeat"))
                .sees("Ann", "Bob");
        play.addToDice(host.game(), HeldKeys.of(phone.route()).orElseThrow(), "guest");
        assertThat(phone.all(".controls vaadin-button").eachText()).containsExactly(tr("game.throw"));

        assertThat(phone.as(Actor.VISITOR)
                        .open("game/" + host.game())
                        .sees("Ann", "Bob")
                        .all("main vaadin-button"))
                .isEmpty();
    }

    @Test
    void theComputerHasRepliedByTheTimeThePageIsDrawn(Visit phone) {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.salon().build(), LobbyService.Opponent.COMPUTER, Level.BEGINNER, "Ann", "view test");
        play.addToDice(seat.game(), seat.key(), "value");
        phone.as(Actor.VISITOR).open(Seats.routeTo(seat));

        while (phone.all(".controls").text().equals(tr("game.throw"))) {
            phone.press(tr("game.throw"));
        }

        phone.sees(tr("game.toRoll", "Ann"));
    }

    @Test
    void aWholeSalonGameNeverOffersOrShowsTheCube(Visit phone, @Autowired GameQueries games) {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.salon().build(), LobbyService.Opponent.COMPUTER, Level.BEGINNER, "Ann", "view test");
        play.addToDice(seat.game(), seat.key(), "value");
        phone.as(Actor.VISITOR).open(Seats.routeTo(seat));

        for (LiveGame game = games.get(seat.game()); !game.hasEnded(); game = games.get(seat.game())) {
            assertThat(phone.all(".controls").text()).doesNotContain(tr("game.action.DOUBLE"));
            Optional<Move> move = game.match()
                    .game()
                    .turn()
                    .flatMap(turn -> turn.legalMoves().stream().max(comparingInt(Move::from)));
            if (move.isPresent()) {
                play.act(
                        game.id(),
                        seat.key(),
                        game.log().version(),
                        WHITE,
                        side -> new Action.MoveChecker(side, move.get()));
            } else {
                phone.tap(".controls vaadin-button");
            }
        }

        assertThat(phone.all("videau-board").attr("picture")).contains("own").doesNotContain("cube");
        assertThat(phone.follow(tr("analysis.open"))
                        .tab("Moves")
                        .sees("Ann", "Computer")
                        .all("videau-board")
                        .attr("picture"))
                .doesNotContain("cube");
    }

    @Test
    void theButtonsKeepTheirPlacesThroughATurn(Visit phone, @Autowired GameQueries games) {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.federation(1).build(),
                LobbyService.Opponent.SAME_SCREEN,
                Level.BEGINNER,
                "Ann",
                "view test");
        play.addToDice(seat.game(), seat.key(), "value");
        phone.as(Actor.VISITOR)
                .open(Seats.routeTo(seat))
                .press(tr("game.throw"))
                .sees(tr("game.toThrow", "Red"));
        while (games.get(seat.game()).match().toAct().isEmpty()) {
            phone.press(tr("game.throw"));
        }

        assertThat(phone.all(".controls vaadin-button").eachText()).containsExactly("Confirm", "Undo", "Resign");
    }

    private Visit playingFrom(Visit phone, String id) {
        LobbyService.Ticket seat = lobby.openFrom(Snapshot.parse(id), Level.EXPERT, "view test");
        play.addToDice(seat.game(), seat.key(), "value");
        return phone.as(Actor.VISITOR).open(Seats.routeTo(seat));
    }

    @Test
    void aForcedPlayMakesItselfAndARematchStartsOver(Visit phone) {
        playingFrom(phone, "XGID=-AA---------------------a-:0:0:1:65:0:0:0:0:10");
        String first = phone.route();
        assertThat(phone.all("videau-board").attr("picture")).contains("\"forced\":[{");

        phone.onTheBoard("board-tap", Map.of()).sees("It is over: White wins").press("Rematch");
        assertThat(phone.route()).startsWith("game/").isNotEqualTo(first);
    }

    @Test
    void anOfferedDoubleIsOnTheBoardAndItsAnswersKeepClearOfUndo(Visit phone) {
        playingFrom(phone, "XGID=------C--------------aa---:0:0:-1:00:3:4:0:7:10");

        assertThat(phone.all("videau-board").attr("picture")).contains("\"offered\":true");
        assertThat(phone.all(".controls vaadin-button").eachAttr("style"))
                .hasSize(2)
                .noneMatch(place -> place.matches(".*[12].*"));
    }
}
