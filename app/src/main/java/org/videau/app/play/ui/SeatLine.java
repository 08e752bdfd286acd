package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.LiveGame;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.match.Match;
import org.videau.rules.match.Score;

/** A player's name, pip count, clock and score. */
final class SeatLine {
    private SeatLine() {}

    /** Both sides, one under the other. */
    static Element both(
            Side first, Function<Side, String> name, Position position, Optional<Score> score, Optional<Side> acting) {
        return HtmlFragment.element("div", "stack")
                .appendChildren(Stream.of(first, first.opponent())
                        .map(side -> of(
                                name.apply(side),
                                side,
                                position,
                                score.map(points -> String.valueOf(points.of(side)))
                                        .orElse(""),
                                acting.equals(Optional.of(side))))
                        .toList());
    }

    private static Element of(String name, Side side, Position position, String score, boolean acting) {
        Element line = HtmlFragment.element("div", acting ? "seat acting" : "seat");
        line.appendChild(HtmlFragment.element("span", side == RED ? "disc red" : "disc")
                .attr("role", "img")
                .attr("aria-label", tr(side.label())));
        line.appendElement("strong").text((acting ? "▸ " : "") + name);
        line.appendChild(HtmlFragment.element("span", "hint").text(tr("game.pips", position.pips(side))));
        line.appendElement("b").text(score);
        return line;
    }

    static Element of(LiveGame game, Match now, Side side) {
        boolean acting = game.isRunning() && !now.isOver() && game.awaited().equals(Optional.of(side));
        Element line = of(
                Narration.name(game, side),
                side,
                now.game().position(),
                now.options().salonGame() ? "" : String.valueOf(now.score().of(side)),
                acting);
        now.timer(side)
                .ifPresent(timer -> line.insertChildren(
                        3,
                        new Element("videau-countdown")
                                .attr("time", timer.reserve() + " " + timer.delay() + (acting ? " 1" : " 0"))));
        return line;
    }
}
