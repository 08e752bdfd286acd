package org.videau.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Writes;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.bot.Bot;

@ViewTest
class HintServiceTest {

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
    private HintService hints;

    @Test
    void aHintIsDrawnAndABlunderIsWarnedOfAgainstTheComputer(Visit phone) {
        LobbyService.Ticket seat = withThreeOneToPlay(LobbyService.Opponent.COMPUTER);
        phone.as(Actor.VISITOR)
                .open(Seats.routeTo(seat))
                .tick("Warn me of a blunder")
                .press("Hint");
        assertThat(phone.all(".advice tbody tr").get(0).text()).startsWith("8/5 6/5");
        assertThat(phone.all("videau-board").attr("picture")).contains("\"from\":8,\"to\":5");
        blunder(seat);

        phone.open(Seats.routeTo(seat))
                .press("Confirm")
                .sees("looks like a blunder")
                .press("Think again");
        assertThat(games.get(seat.game()).match().game().turnsPlayed()).isZero();
        phone.press("Confirm").press("Show the best");
        assertThat(phone.all("videau-board").attr("picture")).contains("\"from\":8,\"to\":5");
        assertThat(games.get(seat.game()).match().game().position()).isEqualTo(Position.START);
        blunder(seat);
        phone.open(Seats.routeTo(seat)).press("Confirm").press("Go on anyway");

        assertThat(games.get(seat.game()).match().game().turnsPlayed()).isPositive();
        assertRefused(() -> hints.hint(games.get(seat.game()), "a spectator"), "hint.none");
    }

    @Test
    void thereIsNoneBetweenPeopleNorForTheirPositionOrTheirRecord(Visit phone) {
        LobbyService.Ticket seat = withThreeOneToPlay(LobbyService.Opponent.SAME_SCREEN);
        phone.as(Actor.VISITOR).open(Seats.routeTo(seat)).doesNotSee("Hint", "Warn me");
        assertRefused(() -> hints.hint(games.get(seat.game()), seat.key()), "hint.none");
        assertRefused(
                () -> hints.ask(Snapshot.parse("4HPwATDgc/ABMA").withDice(new Roll(1, 3)), "here"),
                "position.beingPlayed");
        assertThat(hints.ask(Snapshot.parse("4HPwATDgc/ABMA").withDice(new Roll(6, 5)), "here")
                        .plays())
                .isNotEmpty();

        SeededRandom random = new SeededRandom(3);
        for (Match match = games.get(seat.game()).match();
                match.results().isEmpty()
                        || match.game().result().isPresent()
                        || match.game().turnsPlayed() < 3;
                match = games.get(seat.game()).match()) {
            append(seat, match.toAct().isEmpty() ? new Action.OpeningRoll(3, 1) : Bot.RANDOM.act(match, random));
        }
        LiveGame game = games.get(seat.game());

        assertRefused(() -> hints.ask(Snapshot.of(game.match()), "here"), "position.beingPlayed");
        phone.open("replay/game/" + seat.game() + "/" + seat.key())
                .sees("only once it has been played to its end")
                .doesNotSee("Summary");
        phone.open("replay")
                .upload(game.replay(side -> "Someone").toMat().getBytes(UTF_8))
                .sees("only once it has been played to its end");
    }

    private LobbyService.Ticket withThreeOneToPlay(LobbyService.Opponent opponent) {
        LobbyService.Ticket seat =
                lobby.open(MatchOptions.federation(7).build(), opponent, Level.BEGINNER, "Ann", "hint test");
        play.addToDice(seat.game(), seat.key(), "value");
        append(seat, new Action.OpeningRoll(3, 1));
        return seat;
    }

    private void append(LobbyService.Ticket seat, Action action) {
        writes.runWithoutActor(() ->
                writer.save(games.get(seat.game()), games.get(seat.game()).log().after(List.of(action))));
    }

    private void blunder(LobbyService.Ticket seat) {
        Stream.of(new Move(6, 3), new Move(6, 5))
                .forEach(move -> play.act(
                        seat.game(),
                        seat.key(),
                        games.get(seat.game()).log().version(),
                        WHITE,
                        side -> new Action.MoveChecker(side, move)));
    }
}
