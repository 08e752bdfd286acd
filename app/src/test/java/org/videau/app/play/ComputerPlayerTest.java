package org.videau.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessResourceFailureException;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.board.Roll;
import org.videau.rules.game.Action;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.MatchOptions;
import org.videau.simulator.bot.Heuristic;

@ViewTest
class ComputerPlayerTest {
    @Autowired
    private Club club;

    @Autowired
    private LobbyService lobby;

    @Autowired
    private PlayService play;

    @Autowired
    private GameQueries games;

    @Autowired
    private GameWriter writer;

    @Autowired
    private Writes writes;

    @Autowired
    private ComputerPlayer computer;

    @Test
    void resultsAreEnteredWhileItThinks() {
        String id = withTheComputerToRoll();
        StoredTournament event = club.knockout(2);

        computer.reply(id, game -> {
            assertThat(CompletableFuture.supplyAsync(() -> club.win(event, 1))).succeedsWithin(Duration.ofMinutes(1));
            return Heuristic.act(game.match(), game::nextRoll);
        });

        assertThat(club.tournaments().get(event.id()).status()).isEqualTo(StoredTournament.Status.FINISHED);
        assertThat(games.get(id).match().toAct()).contains(WHITE);
    }

    @Test
    void aChoiceForAGameThatHasMovedOnIsDropped() {
        String id = withTheComputerToRoll();

        computer.reply(id, game -> {
            computer.reply(id);
            return new Action.Resign(RED, WinKind.BACKGAMMON);
        });

        assertThat(games.get(id).log().actions())
                .hasExactlyElementsOfTypes(Action.OpeningRoll.class, Action.RollDice.class, Action.PlayTurn.class);
    }

    @Test
    void aReplyThatCouldNotBeSavedIsTriedAgain() {
        String id = withTheComputerToRoll();

        computer.reply(id, game -> {
            throw ProblemException.unavailable("problem.diskFull");
        });

        await().until(() -> games.get(id).match().toAct().equals(Optional.of(WHITE)));
    }

    @Test
    void aReplyThatFailedOnAReadIsTriedAgain() {
        String id = withTheComputerToRoll();
        computer.reply(id, game -> {
            throw new DataAccessResourceFailureException("The database is closed");
        });
        await().until(() -> games.get(id).match().toAct().equals(Optional.of(WHITE)));
    }

    @Test
    void aGameLeftOnItsTurnGoesOnWhenItsPageIsOpened(Visit spectator) {
        String id = withTheComputerToRoll();

        spectator.as(Actor.VISITOR).open("game/" + id);

        assertThat(games.get(id).match().toAct()).contains(WHITE);
    }

    @Test
    void itRollsTheGamesOwnDiceAndNotThoseThatItsLevelMakesUp() {
        for (int game = 0; game < 5; game++) {
            String id = withTheComputerToRoll();
            Roll next = games.get(id).nextRoll();

            computer.reply(id);

            assertThat(games.get(id).log().actions().get(1)).isEqualTo(new Action.RollDice(RED, next));
        }
    }

    /** As a crash would leave it between a player's action and the reply. */
    private String withTheComputerToRoll() {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.salon().build(), LobbyService.Opponent.COMPUTER, Level.BEGINNER, "", "computer test");
        play.addToDice(seat.game(), seat.key(), "value");
        writes.runWithoutActor(() -> {
            LiveGame game = games.get(seat.game());
            writer.save(game, game.log().after(List.of(new Action.OpeningRoll(1, 6))));
        });
        return seat.game();
    }
}
