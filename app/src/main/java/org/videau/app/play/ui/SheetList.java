package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.transcript.SheetLine;

/** A score sheet's lines in two columns, with the score after each game. A line's button has its place as its id. */
final class SheetList {
    private SheetList() {}

    static Element of(SheetEditor editor) {
        Element list =
                HtmlFragment.element("div", "moves").attr("role", "group").attr("aria-label", tr("analysis.moves"));
        List<SheetLine> lines = editor.sheet().lines();
        List<Match> states = editor.states();
        for (int place = 0; place < lines.size(); place++) {
            SheetLine line = lines.get(place);
            boolean fits = place + 1 < states.size();
            Element button = HtmlFragment.button(
                            place, line.side() == WHITE ? "move repeatable" : "move repeatable red")
                    .text((place + 1 == states.size() ? "⚠ " : "") + words(line, fits ? states.get(place) : null))
                    .attr("disabled", place >= states.size());
            list.appendChild(
                    HtmlFragment.piece(place == editor.place() ? button.attr("aria-current", "step") : button));
            if (fits && states.get(place + 1).game().result().isPresent()) {
                list.appendElement("strong")
                        .addClass("score")
                        .text(states.get(place + 1).score().toString());
            }
        }
        return lines.isEmpty() ? new Element("div") : list;
    }

    /** With its hits, if the match that it fits is known. */
    static String words(SheetLine line, @Nullable Match before) {
        if (line instanceof SheetLine.Played played) {
            return Narration.dice(played.roll()) + " · " + moves(played, before);
        }
        return line instanceof SheetLine.Cubed cubed
                ? tr("analysis.choice." + cubed.action())
                : tr("record.resigns", tr("game.kind." + ((SheetLine.Resigned) line).kind()));
    }

    static String moves(SheetLine.Played played, @Nullable Match before) {
        String moves = played.moves().isEmpty()
                ? tr(played.illegal() ? "record.noMoveYet" : "analysis.noMove")
                : before == null || played.illegal()
                        ? played.written().replace("25/", "bar/").replace("/0", "/off")
                        : PlayNotation.format(
                                SheetLine.begun(before, played.side()).game().position(),
                                played.side(),
                                fitted(played, before));
        return played.illegal() ? tr("record.stood", moves) : moves;
    }

    /** After a correction, the moves as written may take a route that is now blocked to the same position. */
    private static List<Move> fitted(SheetLine.Played played, Match before) {
        Position result = played.after(before).game().position();
        return LegalPlays.of(SheetLine.begun(before, played.side()).game().position(), played.side(), played.roll())
                .stream()
                .filter(play -> play.result().equals(result))
                .findFirst()
                .orElseThrow()
                .moves();
    }
}
