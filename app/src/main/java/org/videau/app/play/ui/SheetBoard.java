package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import elemental.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.LineBox;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Match;
import org.videau.rules.transcript.SheetLine;
import org.videau.rules.transcript.Shorthand;

/** The board and the keys of a score sheet. The typed line is the only state: the pad and the checkers both write in it. */
final class SheetBoard extends Div {
    private static final int PLAYS_OFFERED = 6;
    private static final String SHOW_THE_CURRENT_LINE = """
        requestAnimationFrame(() => {
          const list = this.querySelector('.moves');
          list?.scrollTo(0, (list.querySelector('[aria-current]')?.offsetTop ?? list.scrollHeight) - list.clientHeight / 2);
        })""";
    /** A phone's own keyboard would hide the board. */
    private static final String START_TYPING = """
 customElements.whenDefined(this.localName).then(() => setTimeout(() =>
   matchMedia('(pointer: coarse)').matches ? (this.inputElement.inputMode = 'none') : this.focus()))""";

    private final transient SheetEditor editor;
    private final transient Function<Side, String> name;
    private final BoardElement board = new BoardElement();
    private final LineBox box = new LineBox(tr("record.line"), this::offer);
    private final HtmlFragment seats = new HtmlFragment();
    private final Paragraph prompt = new Paragraph();
    private final HtmlFragment pad = new HtmlFragment().onNamedAction(this::press);
    private final HtmlFragment lines = new HtmlFragment();
    private transient @Nullable FormDialog halt;

    SheetBoard(SheetEditor editor, Function<Side, String> name, Component... below) {
        this.editor = editor;
        this.name = name;
        addClassNames("table", "sheet");
        prompt.getElement().setAttribute("aria-live", "polite");
        box.field().setPrefixComponent(null);
        box.field().setClearButtonVisible(false);
        box.field().addValueChangeListener(typed -> showTheBoard());
        box.field().getElement().executeJs(START_TYPING);
        box.field()
                .getElement()
                .addEventListener("pick", arrow -> step(arrow.getEventData().getObject("event.detail")))
                .addEventData("event.detail");
        board.onPlay((move, version) -> move(move), version -> {});
        lines.onAction(place -> goTo((int) place, true));
        Div side = Blocks.stack(seats, prompt, box, pad, lines);
        side.add(below);
        add(board, side);
        goTo(editor.place(), true);
    }

    private LineBox.Offer offer(String typed) {
        if (typed.strip().equalsIgnoreCase(SheetPad.SWITCH) || typed.strip().equals(SheetPad.DELETE)) {
            return new LineBox.Offer(
                    List.of(), Optional.empty(), "", () -> press(typed.strip().toLowerCase(Locale.ROOT)));
        }
        Runnable enter = () -> enter(typed);
        try {
            Shorthand keys = editor.read(typed);
            return new LineBox.Offer(
                    IntStream.range(0, keys.choices().size())
                            .filter(place -> place < PLAYS_OFFERED || place == keys.chosen())
                            .mapToObj(place -> choice(keys, place, typed))
                            .toList(),
                    Optional.of(keys.line().text()),
                    "",
                    enter);
        } catch (RefusedException refusal) {
            // One die, or half a move, is no mistake yet.
            return new LineBox.Offer(
                    List.of(), Optional.empty(), typed.matches(".*\\d\\d.*[^/]") ? tr(refusal.reason()) : "", enter);
        }
    }

    /** Whoever reads a score sheet types ahead. Their next lines would go to the wrong player, so a dialog keeps them out. */
    private void enter(String typed) {
        if (halt == null || !halt.isOpen()) {
            Notices.refusalOf(() -> put(editor.read(typed).line(), typed)).ifPresent(reason -> {
                halt = new FormDialog(
                        tr("record.halted"),
                        new Paragraph(reason),
                        new Paragraph(tr("record.haltedHelp") + " " + prompt.getText()));
                halt.open();
            });
        }
    }

    private LineBox.Choice choice(Shorthand keys, int place, String typed) {
        SheetLine line = keys.choices().get(place);
        String words = line instanceof SheetLine.Played played
                ? SheetList.moves(played, editor.match())
                : name.apply(line.side()) + " · " + SheetList.words(line, null);
        return new LineBox.Choice(
                line.text(),
                (keys.choices().size() > 1 && !typed.contains("/") ? (place + 1) + ") " : "") + words,
                () -> put(line, typed));
    }

    private void put(SheetLine line, String typed) {
        editor.put(line, typed.strip().startsWith(SheetPad.INSERT));
        goTo(editor.place(), editor.isAtADoubt());
    }

    private void press(String key) {
        switch (key) {
            case SheetPad.SWITCH -> {
                editor.switchStarter();
                showTheBoard();
            }
            case SheetPad.DELETE -> {
                editor.delete();
                type("");
                goTo(editor.place(), true);
            }
            case SheetPad.END -> {
                type("");
                goTo(editor.sheet().lines().size(), true);
            }
            case SheetPad.CLEAR -> type("");
            case SheetPad.INSERT -> type(typed().startsWith(key) ? "" : key);
            case SheetPad.ILLEGAL ->
                type(
                        typed().contains(key)
                                ? typed().replace(key, "")
                                : typed().replaceFirst("(\\d\\d)\\d*", "$1" + key));
            case SheetPad.RESIGN -> askResignation();
            default -> {
                if (Shorthand.CUBE_KEYS.containsKey(key)) {
                    putFromThePad(editor.read(key).line());
                } else {
                    type(typed() + key);
                }
            }
        }
    }

    /** A move that the rules refuse is not typed. */
    private void move(Move move) {
        String longer = typed().replaceFirst("^(\\+?\\d\\d)\\d+", "$1") + " " + move.from() + "/" + move.to();
        editor.read(longer);
        type(longer);
    }

    private void putFromThePad(SheetLine line) {
        String typed = typed();
        type("");
        put(line, typed);
    }

    private void askResignation() {
        FormDialog dialog = new FormDialog(tr("record.resignation"));
        String dice = typed().matches("\\+?[1-6]{2}.*") ? typed().replaceFirst("\\+?(\\d\\d).*", "$1") : "";
        for (String who : List.of("r", "w")) {
            Div kinds = Blocks.row();
            for (WinKind kind : WinKind.values()) {
                SheetLine line = editor.read(dice + who + kind.points()).line();
                kinds.add(dialog.choice(tr("game.kind." + kind), () -> putFromThePad(line)));
            }
            dialog.add(
                    new H3(tr(
                            "record.resigning",
                            name.apply(editor.read(who + 1).line().side()))),
                    kinds);
        }
        dialog.open();
    }

    /** The arrow keys go through the sheet while nothing is typed. */
    private void step(JsonObject arrow) {
        if (arrow.getString("text").isBlank()) {
            goTo(editor.place() + (int) arrow.getNumber("step"), false);
        }
    }

    /** {@code withItsDice} types the line again, with its play chosen if that still fits. */
    private void goTo(int place, boolean withItsDice) {
        editor.goTo(place);
        editor.current()
                .filter(any -> withItsDice)
                .ifPresent(line -> type(line instanceof SheetLine.Played played ? editor.keysFor(played) : ""));
        lines.show(SheetList.of(editor));
        lines.getElement().executeJs(SHOW_THE_CURRENT_LINE);
        box.refresh();
        showTheBoard();
    }

    private void showTheBoard() {
        Match match = editor.match();
        Side side = match.toAct().orElse(WHITE);
        BoardPicture picture = picture(match, side);
        board.show(
                (match.isDoubleOffered() ? picture.offer(match.cube(), side) : picture.cube(match.cube()))
                        .facing(WHITE),
                editor.place());
        seats.show(SeatLine.both(WHITE, name, match.game().position(), Optional.of(match.score()), match.toAct()));
        prompt.setText(lastLine() + prompt(match, name.apply(side)));
        prompt.setClassName("error", editor.isAtADoubt());
        pad.show(SheetPad.of(editor, typed(), name));
    }

    private BoardPicture picture(Match match, Side side) {
        try {
            return picture(editor.read(typed()), side);
        } catch (RefusedException notAPlayYet) {
            return new BoardPicture(match.game().position(), side);
        }
    }

    private BoardPicture picture(Shorthand keys, Side side) {
        BoardPicture picture = new BoardPicture(keys.board().game().position(), side);
        keys.board().game().turn().ifPresent(turn -> {
            picture.dice(turn).playable(typed().contains(SheetPad.ILLEGAL) ? List.of() : turn.legalMoves());
            if (turn.moves().isEmpty() && keys.line() instanceof SheetLine.Played played && !played.illegal()) {
                picture.arrows(side, played.moves());
            }
        });
        return picture;
    }

    /** A phone has no room for the sheet itself. */
    private String lastLine() {
        int last = editor.place() - 1;
        return last < 0 || editor.current().isPresent()
                ? ""
                : SheetList.words(
                                editor.sheet().lines().get(last),
                                editor.states().get(last)) + ". ";
    }

    private String prompt(Match match, String acting) {
        return editor.current()
                .map(line -> tr(
                        editor.isAtADoubt() ? "record.doubt" : "record.correcting",
                        name.apply(line.side()),
                        SheetList.words(line, null)))
                .orElseGet(() -> match.isOver()
                        ? tr("record.over")
                        : editor.isAtAStart()
                                ? tr("record.starts", match.results().size() + 1, acting)
                                : tr(match.isDoubleOffered() ? "record.answers" : "record.rolls", acting));
    }

    private String typed() {
        return box.field().getValue().strip();
    }

    private void type(String text) {
        box.field().setValue(text);
    }
}
