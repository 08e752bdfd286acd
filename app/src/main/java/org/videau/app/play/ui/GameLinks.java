package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.RouteParameters;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.videau.app.event.ui.TournamentView;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.play.GameQueries;
import org.videau.app.play.GameSeat;
import org.videau.app.play.LiveGame;
import org.videau.app.play.LobbyService;
import org.videau.app.play.PlayService;
import org.videau.rules.board.Side;

/** What stands around a game's controls: the invitation, the director's switch, the dice, and where to go afterwards. */
@SpringComponent
class GameLinks {
    private final LobbyService lobby;
    private final PlayService play;
    private final GameQueries games;

    GameLinks(LobbyService lobby, PlayService play, GameQueries games) {
        this.lobby = lobby;
        this.play = play;
        this.games = games;
    }

    boolean hasRematch(LiveGame game) {
        return game.hasEnded() && games.find(game.rematchId()).isPresent();
    }

    /** In the place of the controls, once the match is over. */
    List<Component> afterwards(LiveGame game, String key, Set<Side> mine) {
        List<Component> links = new ArrayList<>();
        boolean finished = game.status() == LiveGame.Status.FINISHED;
        if (game.hasEnded()
                && !game.wasSetUp()
                && (!game.match().results().isEmpty()
                        || game.match().outOfTime().isPresent())) {
            Anchor replay = new Anchor(
                    ReplayView.route("game/" + game.id(), mine.isEmpty() ? "" : key),
                    tr(finished ? "analysis.open" : "replay.title"));
            replay.setClassName("main-action", finished);
            links.add(replay);
        }
        if (finished && game.fixture().isEmpty() && !mine.isEmpty()) {
            links.add(Buttons.plain(
                    tr(hasRematch(game) ? "game.joinRematch" : "game.rematch"),
                    () -> GameView.open(lobby.rematch(game.id(), key, Addresses.ofVisitor()))));
        }
        return links;
    }

    List<Component> of(LiveGame game, String key, Set<Side> mine) {
        List<Component> links = new ArrayList<>();
        if (game.fixture().isPresent()) {
            links.add(
                    mine.isEmpty()
                            ? new RouterLink(
                                    tr("game.toTournament"),
                                    TournamentView.class,
                                    game.fixture().get().part().event().value())
                            : new Anchor(RememberedLink.routeOf(key), tr("me.title")));
        } else if (game.hasEnded()) {
            links.add(new RouterLink(tr("game.another"), LobbyView.class));
        }
        if (CurrentUser.may(Right.ORGANISE) && game.fixture().isPresent() && !game.hasEnded()) {
            boolean paused = game.status() == LiveGame.Status.PAUSED;
            links.add(Buttons.plain(
                    tr(paused ? "game.resume" : "game.pause"),
                    () -> play.setPaused(CurrentUser.actor(), game.id(), !paused)));
        }
        if (game.rollsBefore() > 0) {
            links.add(Blocks.hint(tr("dice.restored", game.rollsBefore() + 1)));
        }
        Div dice = Blocks.stack(Blocks.hint(tr("dice.commitment")), Blocks.copyable(game.commitment()));
        mine.stream()
                .findFirst()
                .ifPresent(side -> dice.add(
                        Blocks.hint(tr("dice.ownValue")),
                        Blocks.copyable(game.seat(side).diceValue())));
        dice.add(
                game.proof().isPresent()
                        ? new RouterLink(tr("dice.title"), DiceView.class, new RouteParameters("id", game.id()))
                        : Blocks.hint(tr("dice.atTheEnd")));
        Details details = new Details(tr("dice.seal", game.commitment().substring(0, 8)), dice);
        details.setOpened(game.hasEnded());
        links.add(details);
        return links;
    }

    /** Above the board: the invitation for the host, and the seat for a guest. */
    Optional<Div> seatOffer(LiveGame game, Set<Side> mine) {
        if (game.seat(RED).kind() != GameSeat.Kind.OPEN) {
            return Optional.empty();
        }
        if (!mine.isEmpty()) {
            return Optional.of(Blocks.stack(new Span(tr("game.invite")), QrCode.withAddress("game/" + game.id())));
        }
        TextField name = new TextField(tr("game.yourName"));
        return Optional.of(Blocks.of(
                "row baseline",
                name,
                Buttons.primary(tr("game.takeSeat"), () -> GameView.open(lobby.accept(game.id(), name.getValue())))));
    }
}
