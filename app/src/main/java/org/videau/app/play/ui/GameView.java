package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.HeldKeys;
import org.videau.app.platform.ui.KeptOpenView;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.GameChanged;
import org.videau.app.play.GameQueries;
import org.videau.app.play.GameSeat;
import org.videau.app.play.HintService;
import org.videau.app.play.LiveGame;
import org.videau.app.play.LobbyService;
import org.videau.app.play.MatchLog;
import org.videau.app.play.PlayService;
import org.videau.app.play.study.KeptMatchService;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;

/** A game on screen. Whoever has the key to a seat plays, and anyone else watches. */
@Route(value = "game/:id/:key?", layout = MainLayout.class)
@AnonymousAllowed
public final class GameView extends Div implements BeforeEnterObserver, HasDynamicTitle, KeptOpenView {
    /** Unlike {@code crypto.subtle}, this exists on a room's plain-HTTP network. */
    private static final String OWN_VALUE =
            "return [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte.toString(16).padStart(2, '0')).join('')";

    private final transient GameQueries games;
    private final transient PlayService play;
    private final transient GameLinks links;
    private final transient KeptMatchService kept;
    private final transient CurrentViewer viewers;
    private final transient LiveUpdates live;
    private final Coach coach;
    private final BoardElement board = new BoardElement();
    private final H1 title = new H1();
    private final HtmlFragment seats = new HtmlFragment();
    private final Paragraph past = new Paragraph();
    private final Paragraph next = new Paragraph();
    private final Div buttons = Blocks.of("row controls");
    private final Div offer = Blocks.of("offer");
    private final Div afterwards = Blocks.of("row afterwards");
    private final Div extras = Blocks.stack();
    private Registration following = () -> {};
    private String id = "";
    private String key = "";
    private boolean seated;
    private String valueAskedFor = "";
    private Object extrasShownFor = "";

    GameView(
            GameQueries games,
            PlayService play,
            GameLinks links,
            HintService hints,
            KeptMatchService kept,
            CurrentViewer viewers,
            LiveUpdates live) {
        this.kept = kept;
        this.viewers = viewers;
        coach = new Coach(hints, () -> show(games.get(id)));
        this.games = games;
        this.play = play;
        this.links = links;
        this.live = live;
        addClassNames("table", "reload-on-wake");
        Div narration = Blocks.of("narration", past, next);
        narration.getElement().setAttribute("aria-live", "polite");
        past.addClassName("hint");
        add(offer, board, Blocks.stack(seats, buttons, afterwards, narration, coach, title, extras));
        board.onPlay(
                (move, version) -> controls(games.get(id)).move(move, version),
                version -> controls(games.get(id)).tap(version));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        NotFoundView.unlessFound(navigation, () -> {
            id = games.get(navigation.getRouteParameters().get("id").orElseThrow())
                    .id();
            Optional<String> given = navigation.getRouteParameters().get("key");
            if (given.isPresent()) {
                games.countGuess(games.get(id), given.get(), Addresses.ofVisitor());
                if (!games.sidesOf(games.get(id), given.get()).isEmpty()) {
                    HeldKeys.hold("game/" + id, given.get());
                }
                navigation.forwardTo("game/" + id);
                return;
            }
            takeSeat(games.get(id));
            Notices.attempt(() -> play.resume(id));
            valueAskedFor = "";
            following.remove();
            following = live.follow(this, GameChanged.topic(id), () -> Notices.attempt(() -> show(games.get(id))));
        });
    }

    /** The key stays out of the address, which people share. */
    static void open(LobbyService.Ticket seat) {
        HeldKeys.hold("game/" + seat.game(), seat.key());
        UI.getCurrent().navigate("game/" + seat.game());
    }

    /** A seat that this browser has been given or has had before, or that its personal link opens. */
    private void takeSeat(LiveGame game) {
        key = Stream.of(HeldKeys.of("game/" + id), RememberedSeats.keyOf(id), RememberedLink.get())
                .flatMap(Optional::stream)
                .filter(known -> games.opensASeat(game, known, Addresses.ofVisitor()))
                .findFirst()
                .orElse("");
        // The key to a tournament's game is a personal link, which a borrowed phone must not keep.
        if (game.fixture().isEmpty() && !key.isEmpty()) {
            RememberedSeats.add(new LobbyService.Ticket(id, key));
            Notices.attempt(() -> kept.follow(viewers.get(), game, games.sidesOf(game, key)));
        }
    }

    private Controls controls(LiveGame game) {
        return new Controls(play, game, key, games.sidesOf(game, key), coach);
    }

    private void show(LiveGame game) {
        Set<Side> mine = games.sidesOf(game, key);
        seated = !mine.isEmpty() && !game.hasEnded();
        Controls controls = new Controls(play, game, key, mine, coach);
        Side viewer = controls.acting()
                .filter(side -> game.match().toAct().isPresent())
                .orElse(mine.equals(Set.of(RED)) ? RED : WHITE);
        Match now = play.now(game);
        Narration narration = new Narration(game, mine);
        BoardPicture picture = picture(game, viewer, mine, controls);
        coach.show(game, key, seated, picture);
        board.show(picture, game.log().version());
        getElement().setAttribute("data-version", String.valueOf(game.log().version()));
        title.setText(Narration.title(now.options())
                + game.level().map(level -> " · " + tr("level." + level)).orElse("")
                + (now.isCrawfordGame() && !now.isOver() ? " · " + tr("game.crawford") : ""));
        seats.show(new Element("div")
                .addClass("stack")
                .appendChild(SeatLine.of(game, now, viewer.opponent()))
                .appendChild(SeatLine.of(game, now, viewer)));
        past.setText(games.isSetAside(game) ? tr("game.setAside") : narration.past());
        next.setText(narration.next());
        buttons.removeAll();
        buttons.add(controls.buttons());
        // The links hold a name field and a QR code, which should not be rebuilt with each move.
        Object stage = List.of(
                game.commitment(), key, game.status(), game.seat(WHITE), game.seat(RED), links.hasRematch(game));
        if (!stage.equals(extrasShownFor)) {
            extrasShownFor = stage;
            offer.removeAll();
            links.seatOffer(game, mine).ifPresent(offer::add);
            buttons.setVisible(!game.hasEnded());
            afterwards.removeAll();
            afterwards.add(links.afterwards(game, key, mine));
            extras.removeAll();
            extras.add(links.of(game, key, mine));
        }
        if (!valueAskedFor.equals(game.commitment())
                && mine.stream().anyMatch(side -> game.seat(side).diceValue().isEmpty())) {
            valueAskedFor = game.commitment();
            getElement()
                    .executeJs(OWN_VALUE)
                    .then(String.class, value -> Notices.attempt(() -> play.addToDice(id, key, value)));
        }
    }

    private static BoardPicture picture(LiveGame game, Side viewer, Set<Side> mine, Controls controls) {
        Match match = game.match();
        BoardPicture picture = new BoardPicture(match.game().position(), viewer);
        if (match.options().cube() && !match.isCrawfordGame()) {
            picture.cube(match.cube());
        }
        if (match.isDoubleOffered()) {
            match.toAct().ifPresent(taker -> picture.offer(match.cube(), taker));
        }
        controls.forcedPlay().ifPresent(moves -> picture.forced(match.toAct().orElseThrow(), moves));
        MatchLog.LastTurn last = game.log().lastTurn();
        boolean lastWasTheirs = last != null && !mine.contains(last.side());
        if (last != null && lastWasTheirs && game.seat(last.side()).kind() == GameSeat.Kind.COMPUTER) {
            picture.motion(last.version(), last.side(), last.before(), last.moves());
        }
        Optional<Turn> turn = match.game().turn();
        if (turn.isPresent()) {
            picture.dice(turn.get());
            if (controls.acting().isPresent()) {
                picture.playable(turn.get().legalMoves());
            } else if (!turn.get().moves().isEmpty()) {
                showLatestStep(picture, game.log().version(), turn.get());
            }
        } else if (last != null && lastWasTheirs && match.toAct().isPresent()) {
            picture.dice(last.side(), last.roll(), true);
        }
        Arrays.stream(Side.values())
                .forEach(side -> game.openingDie(side).ifPresent(face -> picture.die(side, face, false)));
        controls.tapLabel().ifPresent(picture::prompt);
        return picture;
    }

    /** A person's moves are shown one by one as they make them. */
    private static void showLatestStep(BoardPicture picture, int version, Turn turn) {
        List<Move> moves = turn.moves();
        Position before = turn.startingPosition();
        for (Move move : moves.subList(0, moves.size() - 1)) {
            before = before.move(turn.side(), move);
        }
        picture.motion(version, turn.side(), before, moves.subList(moves.size() - 1, moves.size()));
    }

    @Override
    public boolean isSeated() {
        return seated;
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.play"));
    }
}
