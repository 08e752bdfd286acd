package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.play.LiveGame;
import org.videau.app.play.PlayService;
import org.videau.rules.board.Move;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Match;

/** What the person in front of the screen can do in one state of a game. */
final class Controls {
    private final PlayService play;
    private final LiveGame game;
    private final String key;
    private final Set<Side> mine;
    private final Match match;
    private final Coach coach;

    /** The columns. Nothing that cannot be taken back ever stands where the main button or Undo has just been. */
    private enum Place {
        MAIN,
        UNDO,
        YES,
        NO
    }

    Controls(PlayService play, LiveGame game, String key, Set<Side> mine, Coach coach) {
        this.play = play;
        this.game = game;
        this.key = key;
        this.coach = coach;
        this.mine = game.isRunning() ? mine : Set.of();
        this.match = game.match();
    }

    /** The side that this screen acts for just now, if it is its turn. */
    Optional<Side> acting() {
        return match.toAct().isPresent()
                ? match.toAct().filter(mine::contains)
                : Arrays.stream(Side.values())
                        .filter(side ->
                                mine.contains(side) && game.openingDie(side).isEmpty())
                        .findFirst();
    }

    /** The label of what a tap on the board does. */
    Optional<String> tapLabel() {
        if (acting().isEmpty() || match.isDoubleOffered() || match.game().phase() instanceof Phase.Resigning) {
            return Optional.empty();
        }
        if (forcedPlay().isPresent()) {
            return Optional.of(tr(forcedPlay().get().isEmpty() ? "game.pass" : "game.forced"));
        }
        return match.game().turn().isPresent()
                ? match.game().turn().filter(Turn::isComplete).map(turn -> tr("game.confirm"))
                : Optional.of(tr(match.toAct().isEmpty() ? "game.throw" : "game.roll"));
    }

    /** The only legal play of a turn that this screen has not begun. It has no move if the roll is blocked. */
    Optional<List<Move>> forcedPlay() {
        return acting().flatMap(side -> match.game().turn())
                .filter(turn -> turn.moves().isEmpty() && turn.legalPlays().size() == 1)
                .map(turn -> turn.legalPlays().get(0).moves());
    }

    void tap(int version) {
        acting().filter(any -> version == game.log().version() && tapLabel().isPresent())
                .ifPresent(
                        side -> coach.before(game, Optional.empty(), () -> confirmOrRoll(side), () -> takeBack(side)));
    }

    private void confirmOrRoll(Side side) {
        if (forcedPlay().isPresent()) {
            play.act(
                    game.id(),
                    key,
                    game.log().version(),
                    side,
                    own -> new Action.PlayTurn(own, forcedPlay().orElseThrow()));
        } else if (match.game().turn().isPresent()) {
            play.act(game.id(), key, game.log().version(), side, Action.EndTurn::new);
        } else {
            play.roll(game.id(), key, game.log().version(), side);
        }
    }

    /** Every move of this turn. */
    private void takeBack(Side side) {
        int moves = match.game().turn().map(turn -> turn.moves().size()).orElse(0);
        for (int undone = 0; undone < moves; undone++) {
            play.act(game.id(), key, game.log().version() + undone, side, Action.Undo::new);
        }
    }

    void move(Move move, int version) {
        acting().ifPresent(side -> play.act(game.id(), key, version, side, own -> new Action.MoveChecker(own, move)));
    }

    List<Component> buttons() {
        List<Component> buttons = new ArrayList<>();
        tapLabel()
                .ifPresent(label -> buttons.add(at(
                        Place.MAIN, Buttons.primary(label, () -> tap(game.log().version())))));
        acting().ifPresent(side -> {
            if (match.game().turn().isPresent()) {
                if (buttons.isEmpty()) {
                    buttons.add(at(Place.MAIN, onlyIf(false, Buttons.primary(tr("game.confirm"), () -> {}))));
                }
                Button undo = Buttons.plain(
                        tr("game.undo"),
                        () -> play.act(game.id(), key, game.log().version(), side, Action.Undo::new));
                undo.addClassName("repeatable");
                buttons.add(at(Place.UNDO, onlyIf(match.allows(new Action.Undo(side)), undo)));
            }
            for (CubeAction action : CubeAction.values()) {
                offer(
                        buttons,
                        action == CubeAction.PASS ? Place.NO : Place.YES,
                        side,
                        tr("game.action." + action),
                        own -> new Action.UseCube(own, action));
            }
            offer(buttons, Place.YES, side, tr("game.accept"), own -> new Action.AnswerResignation(own, true));
            offer(buttons, Place.NO, side, tr("game.reject"), own -> new Action.AnswerResignation(own, false));
            offer(buttons, Place.NO, side, tr("game.stop"), own -> new Action.EndSession());
            if (match.toAct().isPresent() && match.allows(new Action.Resign(side, WinKind.SINGLE))) {
                buttons.add(at(Place.NO, Buttons.quiet(tr("game.resign"), () -> askResignation(side))));
            }
        });
        return buttons;
    }

    private static Button at(Place place, Button button) {
        button.getStyle().set("grid-column", String.valueOf(place.ordinal() + 1));
        return button;
    }

    private void offer(List<Component> buttons, Place place, Side side, String label, Function<Side, Action> action) {
        Action offered = action.apply(side);
        Runnable act = () -> play.act(game.id(), key, game.log().version(), side, action);
        if (match.allows(offered)) {
            buttons.add(at(
                    place,
                    Buttons.plain(
                            label,
                            offered instanceof Action.UseCube use
                                    ? () -> coach.before(game, Optional.of(use.action()), act, () -> {})
                                    : act)));
        }
    }

    private static Button onlyIf(boolean allowed, Button button) {
        button.setEnabled(allowed);
        return button;
    }

    private void askResignation(Side side) {
        FormDialog dialog = new FormDialog(tr("game.resign"));
        boolean oneKind = match.options().salonGame() || !match.options().gammons();
        for (WinKind kind : oneKind ? List.of(WinKind.SINGLE) : List.of(WinKind.values())) {
            dialog.add(dialog.choice(
                    oneKind ? tr("game.giveUp") : tr("game.offer", tr("game.kind." + kind)),
                    () -> play.act(game.id(), key, game.log().version(), side, own -> new Action.Resign(own, kind))));
        }
        dialog.open();
    }
}
