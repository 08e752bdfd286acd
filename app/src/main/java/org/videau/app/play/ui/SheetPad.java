package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.transcript.Shorthand;

/** The keys of a score sheet, for fingers. Each button's action is what it types. */
final class SheetPad {
    static final String SWITCH = "o";
    static final String DELETE = "-";
    static final String INSERT = "+";
    static final String ILLEGAL = "!";
    static final String CLEAR = "clear";
    static final String END = "end";
    static final String RESIGN = "resign";

    private SheetPad() {}

    static Element of(SheetEditor editor, String typed, Function<Side, String> name) {
        Element pad = HtmlFragment.element("div", "pad");
        Match match = editor.match();
        boolean hasDice = typed.matches("\\+?[1-6]{2}.*");
        if (!match.isOver() && !match.isDoubleOffered() && !hasDice) {
            Element dice = pad.appendElement("div").addClass("dice repeatable");
            IntStream.rangeClosed(1, Roll.FACES)
                    .forEach(face -> dice.appendChild(key(String.valueOf(face), String.valueOf(face))));
        }
        Element others = pad.appendElement("div").addClass("others");
        if (!typed.isEmpty()) {
            others.appendChild(key(CLEAR, tr("record.clear")));
        }
        if (hasDice) {
            others.appendChild(
                    key(ILLEGAL, tr("record.illegal")).attr("aria-pressed", String.valueOf(typed.contains(ILLEGAL))));
        } else if (editor.isAtAStart()) {
            others.appendChild(key(
                    SWITCH,
                    tr(
                            "record.otherStarts",
                            name.apply(match.toAct().orElseThrow().opponent()))));
        } else {
            Shorthand.CUBE_KEYS.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .filter(cube -> match.toAct()
                            .filter(side -> match.allows(new Action.UseCube(side, cube.getValue())))
                            .isPresent())
                    .forEach(cube -> others.appendChild(key(cube.getKey(), tr("game.action." + cube.getValue()))));
        }
        if (!match.isOver() && !match.isDoubleOffered()) {
            others.appendChild(key(RESIGN, tr("record.resignation")));
        }
        if (editor.current().isPresent()) {
            others.appendChild(key(INSERT, tr("record.insert"))
                            .attr("aria-pressed", String.valueOf(typed.startsWith(INSERT))))
                    .appendChild(key(DELETE, tr("record.deleteLine")));
            if (!editor.isAtADoubt()) {
                others.prependChild(key(END, tr("record.toTheEnd")));
            }
        } else if (editor.place() > 0 && typed.isEmpty()) {
            others.appendChild(key(DELETE, tr("record.takeBack")));
        }
        return pad;
    }

    private static Element key(String action, String label) {
        return HtmlFragment.button(action, "soft").text(label);
    }
}
