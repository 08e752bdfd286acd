package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.RangeInput;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.play.Advice;
import org.videau.app.play.Decision;
import org.videau.app.play.Severity;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.match.Score;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Finding;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Item;
import org.videau.rules.transcript.Replay;

/** A replay on the board, one step at a time. */
final class ReplayPlayer extends Div {
    private static final int FINDINGS_LISTED = 50;

    /** For a step that is shown as it was played, with no choice drawn. */
    private static final int AS_PLAYED = -1;

    /** Once the list is drawn, and without moving the page. */
    private static final String SHOW_THE_CURRENT_MOVE = """
        requestAnimationFrame(() => {
          const move = this.querySelector('[aria-current]');
          move?.parentElement.scrollTo(0, move.offsetTop - move.parentElement.clientHeight / 2);
        })""";

    private final transient Replay replay;
    private final transient Optional<Side> outOfTime;
    private final BoardElement board = new BoardElement();
    private final HtmlFragment seats = new HtmlFragment();
    private final Div narration = Blocks.of("narration");
    private final Div ids = Blocks.stack();
    private final HtmlFragment choices = new HtmlFragment();
    private final HtmlFragment moves = new HtmlFragment();
    private final RangeInput slider = new RangeInput();
    private final Select<Integer> game;
    private transient List<Decision> decisions = List.of();
    private int step;

    /** A transcript has no clock, and writes a loss on time as points conceded. */
    ReplayPlayer(Replay replay, Optional<Side> outOfTime, boolean withItsFile) {
        this.replay = replay;
        this.outOfTime = outOfTime;
        addClassName("table");
        narration.getElement().setAttribute("aria-live", "polite");
        List<Frame> frames = replay.frames();
        game = Fields.choice(
                tr("replay.game"),
                frames.stream().map(frame -> frame.game()).distinct().toList(),
                frames.get(0).game(),
                String::valueOf);
        game.addValueChangeListener(chosen -> {
            if (chosen.isFromClient()) {
                go(startOf(chosen.getValue()));
            }
        });
        Button back = Buttons.plain("← " + tr("replay.back"), () -> go(step - 1));
        Button forward = Buttons.primary(tr("replay.forward") + " →", () -> go(step + 1));
        Stream.of(back, forward).forEach(button -> button.addClassName("repeatable"));
        // Or a focused slider would take a step of its own too.
        back.addClickShortcut(Key.ARROW_LEFT).setBrowserDefaultAllowed(false);
        forward.addClickShortcut(Key.ARROW_RIGHT).setBrowserDefaultAllowed(false);
        slider.setMax(frames.size() - 1);
        slider.setAriaLabel(tr("replay.slider"));
        slider.setValueChangeMode(ValueChangeMode.TIMEOUT);
        slider.setValueChangeTimeout(120);
        slider.addValueChangeListener(moved -> {
            if (moved.isFromClient()) {
                go(moved.getValue().intValue());
            }
        });
        Div side = Blocks.stack(
                Blocks.of("row stepper", back, slider, forward),
                narration,
                choices.onAction(place -> show((int) place)),
                seats,
                moves.onAction(wanted -> go((int) wanted)),
                game,
                Blocks.hint(tr("transcript.findings", replay.findings().size())));
        replay.findings().stream().limit(FINDINGS_LISTED).forEach(finding -> side.add(findingLink(finding)));
        if (withItsFile) {
            side.add(Downloads.link(
                    tr("transcript.download"),
                    name(WHITE) + " " + name(RED) + ".mat",
                    () -> replay.toMat().getBytes(UTF_8)));
        }
        side.add(new Details(tr("replay.ids"), ids));
        add(board, side);
        go(0);
    }

    void mark(List<Decision> analysed) {
        decisions = analysed;
        show(AS_PLAYED);
    }

    /** The position before that step, with the best play on it. */
    void study(int wanted) {
        go(wanted);
        show(0);
        board.getElement()
                .executeJs(
                        "setTimeout(() => this.scrollIntoView({block: matchMedia('(orientation: portrait)').matches ? 'start' : 'nearest'}))");
    }

    /** A finding on a score line has no step of its own. */
    private Component findingLink(Finding finding) {
        OptionalInt at = IntStream.range(0, replay.frames().size())
                .filter(index -> replay.frames().get(index).findings().contains(finding))
                .findFirst();
        return at.isPresent()
                ? Buttons.quiet(
                        "⚠ "
                                + tr(
                                        "transcript.finding",
                                        String.valueOf(finding.line()),
                                        finding.rule(),
                                        finding.rule().title()),
                        () -> go(at.getAsInt()))
                : Blocks.hint(
                        tr("transcript.finding", String.valueOf(finding.line()), finding.rule(), finding.message()));
    }

    private int startOf(int gameNumber) {
        return IntStream.range(0, replay.frames().size())
                .filter(index -> replay.frames().get(index).game() == gameNumber)
                .findFirst()
                .orElseThrow();
    }

    private void go(int wanted) {
        step = Math.max(0, Math.min(wanted, replay.frames().size() - 1));
        show(AS_PLAYED);
    }

    private void show(int choice) {
        Frame frame = replay.frames().get(step);
        Snapshot before = frame.before();
        Item item = frame.item();
        List<Decision> here =
                decisions.stream().filter(decision -> decision.frame() == step).toList();
        // A turn's play comes after its cube decision.
        Optional<Advice> studied = here.stream()
                .filter(any -> choice != AS_PLAYED)
                .reduce((cube, play) -> play)
                .map(Decision::advice);
        board.show(picture(frame, studied, choice), step);
        choices.show(HtmlFragment.element("div", "stack")
                .appendChildren(here.stream()
                        .sorted(comparingDouble(decision -> decision.severity() == Severity.SOUND
                                        && decision.advice().cube().isPresent()
                                ? 1
                                : -decision.loss()))
                        .map(decision -> AdviceDrawing.of(decision, choice))
                        .toList()));
        moves.show(MoveList.of(replay, step, decisions));
        moves.getElement().executeJs(SHOW_THE_CURRENT_MOVE);
        slider.setValue((double) step);
        // Vaadin does not send a first value of 0, and the browser would then start in the middle.
        slider.getElement().setProperty("value", String.valueOf(step));
        boolean last = step == replay.frames().size() - 1;
        boolean onTime = last && outOfTime.isPresent();
        // A frame's own score already counts a game that has ended on the board.
        Score atTheStart = replay.frames().get(startOf(frame.game())).before().score();
        Score score = item instanceof Item.Won won && !onTime ? atTheStart.plus(won.side(), won.points()) : atTheStart;

        game.setValue(frame.game());
        seats.show(SeatLine.both(
                RED,
                this::name,
                studied.isPresent() ? before.position() : frame.after(),
                Optional.of(score),
                Optional.of(item.side())));
        narration.removeAll();
        narration.add(new Paragraph(onTime ? tr("game.wonOnTime", name(item.side())) : describe(item, before)));
        if (last && !onTime) {
            narration.add(new Paragraph(ending()));
        }
        frame.findings()
                .forEach(finding ->
                        narration.add(Blocks.of("error", new Text(finding.rule() + " · " + tr(finding.message())))));
        ids.removeAll();
        ids.add(
                Blocks.hint(tr("replay.idsHelp")),
                Blocks.copyable(before.xgid()),
                Blocks.copyable(before.gnuId()),
                new Anchor(PositionView.route(before), tr("position.open")));
    }

    private BoardPicture picture(Frame frame, Optional<Advice> studied, int choice) {
        BoardPicture picture = studied.map(advice -> BoardPicture.of(advice, choice, WHITE))
                .orElseGet(() -> asPlayed(frame))
                .numberedFor(frame.item().side());
        return "1".equals(replay.transcript().tags().get("cubelimit"))
                ? picture
                : picture.cube(studied.isPresent() ? frame.before().cube() : frame.cubeAfter());
    }

    private BoardPicture asPlayed(Frame frame) {
        BoardPicture picture = new BoardPicture(frame.after(), WHITE);
        Optional.ofNullable(frame.before().dice())
                .ifPresent(roll -> picture.dice(frame.item().side(), roll, false));
        return frame.item() instanceof Item.Played played && frame.findings().isEmpty()
                ? picture.motion(step, played.side(), frame.before().position(), played.moves())
                : picture;
    }

    private String ending() {
        Score score = replay.score();
        return replay.winner()
                .map(winner -> tr(
                        "replay.matchWon",
                        name(winner),
                        new Score(score.of(winner), score.of(winner.opponent())).toString()))
                .orElseGet(() -> tr("replay.ends", name(WHITE), score.toString(), name(RED)));
    }

    private String describe(Item item, Snapshot before) {
        String name = name(item.side());
        if (item instanceof Item.Won won) {
            return tr("replay.wins", name, won.points());
        }
        if (item instanceof Item.Cubed cubed) {
            return tr(
                    "game.cube." + cubed.action(),
                    name,
                    Math.max(cubed.value(), 2 * before.cube().value()));
        }
        Roll roll = requireNonNull(before.dice());
        if (!(item instanceof Item.Played played)) {
            return tr("replay.rolled", name, Narration.dice(roll));
        }
        try {
            return Narration.play(name, item.side(), roll, before.position(), played.moves());
        } catch (RefusedException cannotBeMade) {
            return tr("replay.rolled", name, Narration.dice(roll));
        }
    }

    String name(Side side) {
        return Narration.nameOr(
                side == WHITE ? replay.transcript().left() : replay.transcript().right(), side);
    }
}
