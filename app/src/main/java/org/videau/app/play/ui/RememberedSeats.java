package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LobbyService;

/** The latest seats that this browser has taken. */
final class RememberedSeats {
    private static final CookieList SEATS = new CookieList("seats", 30, Duration.ofDays(30));

    private RememberedSeats() {}

    /** Latest first. A key may have been revoked since, and its game may be gone. */
    static List<LobbyService.Ticket> all() {
        return SEATS.all().stream()
                .filter(seat -> seat.matches("[\\w-]+\\.[\\w-]+"))
                .map(seat -> new LobbyService.Ticket(seat.split("\\.")[0], seat.split("\\.")[1]))
                .toList();
    }

    static Optional<String> keyOf(String game) {
        return all().stream()
                .filter(seat -> seat.game().equals(game))
                .map(LobbyService.Ticket::key)
                .findFirst();
    }

    static void add(LobbyService.Ticket taken) {
        SEATS.add(taken.game() + "." + taken.key());
    }

    /** A way back to each of those games that is not over. */
    static Div ownGames(GameQueries games) {
        Div own = Blocks.of("row toolbar");
        all().stream()
                .flatMap(seat -> games.find(seat.game()).stream())
                .filter(game -> !game.hasEnded())
                .forEach(game -> {
                    Anchor back = new Anchor(
                            "game/" + game.id(),
                            tr("lobby.return", Narration.name(game, WHITE), Narration.name(game, RED)));
                    back.addClassName("main-action");
                    own.add(back);
                });
        own.setVisible(own.getComponentCount() > 0);
        return own;
    }
}
