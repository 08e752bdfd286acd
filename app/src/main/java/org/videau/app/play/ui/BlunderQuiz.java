package org.videau.app.play.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.Advice;
import org.videau.app.play.Decision;
import org.videau.app.play.HintService;
import org.videau.app.play.ReviewedMatch;
import org.videau.app.play.Severity;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.analysis.Review;
import org.videau.simulator.cube.Situation;

/** One side's blunders, to be played again. Nothing of the answer reaches the page until theirs is given. */
final class BlunderQuiz extends Div {
    private final transient ReviewedMatch match;
    private final transient Function<Side, String> name;
    private final transient HintService hints;
    private final BoardElement board = new BoardElement();
    private final Div side = Blocks.stack();
    private transient List<Decision> blunders = List.of();
    private transient @Nullable Match trial;
    private int number;

    BlunderQuiz(ReviewedMatch match, Function<Side, String> name, HintService hints, Optional<Side> whose) {
        this.match = match;
        this.name = name;
        this.hints = hints;
        board.onPlay((move, version) -> act(new Action.MoveChecker(blunder().side(), move)), version -> {});
        whose.map(this::blundersOf).filter(own -> !own.isEmpty()).ifPresentOrElse(this::begin, this::askWhose);
    }

    private void askWhose() {
        removeAll();
        setClassName("row");
        for (Side player : Side.values()) {
            List<Decision> own = blundersOf(player);
            if (match.rated().contains(player)) {
                add(
                        own.isEmpty()
                                ? Blocks.hint(tr("quiz.none", name.apply(player)))
                                : Buttons.plain(tr("quiz.of", name.apply(player), own.size()), () -> begin(own)));
            }
        }
        if (match.rated().isEmpty()) {
            add(Blocks.hint(tr("analysis.private")));
        }
    }

    private List<Decision> blundersOf(Side player) {
        return match.decisions().stream()
                .filter(decision -> decision.side() == player && decision.severity() == Severity.BLUNDER)
                .toList();
    }

    private void begin(List<Decision> own) {
        blunders = own;
        removeAll();
        setClassName("table");
        add(board, side);
        pose(0);
    }

    private void pose(int next) {
        number = next;
        Snapshot moment = blunder().advice().moment();
        trial = Match.start(MatchOptions.salon().build()).at(moment.position(), moment.onRoll());
        board.getElement().executeJs("setTimeout(() => this.scrollIntoView({block: 'start'}))");
        if (blunder().review() instanceof Review.OfCube cube) {
            poseCube(cube, moment);
        } else {
            act(new Action.RollDice(moment.onRoll(), requireNonNull(moment.dice())));
        }
    }

    private void poseCube(Review.OfCube cube, Snapshot moment) {
        boolean answering = cube.side() != moment.onRoll();
        BoardPicture picture = new BoardPicture(moment.position(), cube.side());
        board.show(answering ? picture.offer(moment.cube(), cube.side()) : picture.cube(moment.cube()), number);
        List<Optional<CubeAction>> actions = answering
                ? List.of(Optional.of(CubeAction.TAKE), Optional.of(CubeAction.PASS))
                : List.of(Optional.empty(), Optional.of(CubeAction.DOUBLE));
        ask(
                tr(answering ? "quiz.take" : "quiz.double"),
                actions.stream()
                        .map(action -> Buttons.plain(
                                tr("analysis.choice." + action.map(Enum::name).orElse("NO_DOUBLE")),
                                () -> reveal(blunder().advice().lossOf(action))))
                        .toArray(Component[]::new));
    }

    private void act(Action action) {
        Match next = requireNonNull(trial).apply(action);
        trial = next;
        Side player = blunder().side();
        BoardPicture picture = new BoardPicture(next.game().position(), player)
                .cube(blunder().advice().moment().cube());
        next.game().turn().ifPresent(turn -> picture.dice(turn).playable(turn.legalMoves()));
        board.show(picture, number);
        Button check = Buttons.primary(
                tr("quiz.check"), () -> reveal(lossOf(next.game().position())));
        check.setEnabled(next.game().turn().map(Turn::isComplete).orElse(true));
        ask(tr("quiz.play"), check, Buttons.plain(tr("quiz.again"), () -> pose(number)));
    }

    private double lossOf(Position result) {
        Snapshot moment = blunder().advice().moment();
        return hints.loss(
                blunder().advice(),
                result,
                Situation.of(
                        match.replay().transcript().optionsAt(moment.score(), !moment.crawfordGame()),
                        moment.score(),
                        moment.crawfordGame(),
                        moment.cube()),
                Addresses.ofVisitor());
    }

    private void ask(String question, Component... answers) {
        Snapshot moment = blunder().advice().moment();
        side.removeAll();
        side.add(
                new HtmlFragment(SeatLine.both(
                        Side.WHITE,
                        name,
                        moment.position(),
                        Optional.of(moment.score()),
                        Optional.of(blunder().side()))),
                new Paragraph(tr("quiz.number", number + 1, blunders.size()) + " " + question),
                Blocks.of("row keys", answers),
                Blocks.hint((moment.length() == 0 ? tr("game.session", 0) : tr("game.match", moment.length()))
                        + (moment.crawfordGame() ? " · " + tr("game.crawford") : "")));
    }

    private void reveal(double loss) {
        Advice advice = blunder().advice();
        HtmlFragment choices = new HtmlFragment();
        IntConsumer draw = place -> {
            board.show(
                    BoardPicture.of(advice, place, blunder().side())
                            .cube(advice.moment().cube()),
                    number);
            choices.show(AdviceDrawing.of(blunder(), place));
        };
        draw.accept(0);
        ask(
                Severity.of(loss) == Severity.SOUND ? tr("quiz.right") : tr("quiz.wrong", Figures.lost(loss)),
                number + 1 < blunders.size()
                        ? Buttons.primary(tr("quiz.next"), () -> pose(number + 1))
                        : Buttons.primary(tr("quiz.done"), this::askWhose));
        side.add(new H3(tr("quiz.inTheMatch")), choices.onAction(place -> draw.accept((int) place)));
    }

    private Decision blunder() {
        return blunders.get(number);
    }
}
