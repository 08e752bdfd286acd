package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.Advice;
import org.videau.app.play.HintService;
import org.videau.app.play.Level;
import org.videau.app.play.LobbyService;
import org.videau.app.play.RolloutService;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.report.PositionScenario;

/** A position, set up on the board or given by its ID: its best plays, a game from there, and ways to pass it on. */
@Route(value = "position", layout = MainLayout.class)
@AnonymousAllowed
public final class PositionView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private static final String ID = "id";

    private final transient HintService hints;
    private final transient LobbyService lobby;
    private final transient RolloutService rollouts;
    private final transient LiveUpdates live;
    private final Div rollout = new Div();
    private final BoardElement board = new BoardElement();
    private final RadioButtonGroup<Tool> tool = new RadioButtonGroup<>(tr("position.tool"), Tool.values());
    private final PositionForm form = new PositionForm(this::redraw);
    private final TextField id = new TextField(tr("position.id"));
    private final ErrorLine error = new ErrorLine();
    private final HtmlFragment seats = new HtmlFragment();
    private final HtmlFragment choices = new HtmlFragment();
    private transient Position position = Position.START;
    private transient @Nullable Advice advice;

    /** What a tap on a point does. */
    enum Tool {
        WHITE,
        RED,
        REMOVE
    }

    PositionView(HintService hints, LobbyService lobby, RolloutService rollouts, LiveUpdates live) {
        this.rollouts = rollouts;
        this.live = live;
        this.hints = hints;
        this.lobby = lobby;
        tool.setItemLabelGenerator(each -> tr("position.tool." + each));
        tool.setValue(Tool.WHITE);
        id.addValueChangeListener(typed -> {
            if (typed.isFromClient()) {
                error.attempt(() -> load(typed.getValue()));
            }
        });
        board.onPlace(this::place);
        choices.onAction(place -> showAdvice((int) place));
        addClassNames("table", "editing");
        add(
                board,
                Blocks.stack(
                        seats,
                        Blocks.of(
                                "row keys",
                                Buttons.primary(tr("position.ask"), () -> error.attempt(this::ask)),
                                Buttons.plain(tr("position.playOn"), () -> error.attempt(this::askLevel)),
                                Buttons.plain(tr("position.copy"), () -> error.attempt(this::copy))),
                        error,
                        choices,
                        rollout,
                        tool,
                        form,
                        id,
                        Blocks.of(
                                "row keys",
                                Buttons.quiet(tr("position.start"), () -> arrange(Position.START)),
                                Buttons.quiet(tr("position.empty"), () -> arrange(Position.of(Map.of(), Map.of())))),
                        new H1(tr("position.title")),
                        Blocks.hint(tr("position.help"))));
    }

    static String route(Snapshot moment) {
        return "position?"
                + QueryParameters.of(ID, moment.withDice(moment.dice()).xgid()).getQueryString();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        load(PositionId.format(Position.START, Side.WHITE));
        navigation
                .getLocation()
                .getQueryParameters()
                .getSingleParameter(ID)
                .ifPresent(given -> error.attempt(() -> load(given)));
    }

    private void load(String given) {
        Snapshot moment = Snapshot.parse(TextLimits.required(given, "position.id"));
        form.show(moment);
        arrange(moment.position());
    }

    /** A checker of the other colour is taken away, since the two cannot share a point. */
    private void place(int place) {
        int[][] counts = Stream.of(Side.values())
                .map(side -> IntStream.rangeClosed(0, Position.BAR)
                        .map(point -> position.checkers(side, point))
                        .toArray())
                .toArray(int[][]::new);
        if (place <= Position.OFF || place > Position.BAR) {
            return;
        }
        ToIntFunction<Side> point = side -> place == Position.BAR ? place : side.boardPoint(place);
        Optional<Side> adding = tool.getValue() == Tool.REMOVE
                ? Optional.empty()
                : Optional.of(Side.valueOf(tool.getValue().name()));
        Optional<Side> inTheWay = Stream.of(Side.values())
                .filter(side -> counts[side.ordinal()][point.applyAsInt(side)] > 0
                        && (adding.isEmpty() || (place != Position.BAR && side != adding.get())))
                .findFirst();
        inTheWay.or(() -> adding)
                .ifPresent(side -> counts[side.ordinal()][point.applyAsInt(side)] += inTheWay.isPresent() ? -1 : 1);
        if (inTheWay.isEmpty()
                && adding.filter(side -> position.checkers(side, Position.OFF) == 0)
                        .isPresent()) {
            throw ProblemException.invalid("position.allPlaced", adding.get().label());
        }
        arrange(Position.of((side, own) -> counts[side.ordinal()][own]));
    }

    private void arrange(Position next) {
        position = next;
        redraw();
    }

    /** The address follows, so that a reload or a change of language keeps the position. */
    private void redraw() {
        advice = null;
        rollout.removeAll();
        choices.show(new Element("div"));
        BoardPicture picture = new BoardPicture(position, Side.WHITE).editable();
        error.attempt(() -> {
            Snapshot moment = form.with(position);
            picture.cube(moment.cube()).numberedFor(moment.onRoll());
            Optional.ofNullable(moment.dice()).ifPresent(roll -> picture.dice(moment.onRoll(), roll, false));
            seats.show(SeatLine.both(
                    Side.WHITE,
                    side -> tr(side.label()),
                    position,
                    moment.length() == 0 ? Optional.empty() : Optional.of(moment.score()),
                    Optional.of(moment.onRoll())));
            id.setValue(moment.xgid());
            getElement()
                    .executeJs(
                            "location.pathname.endsWith('position') && history.replaceState(history.state, '', $0)",
                            route(moment));
        });
        board.show(picture, 0);
    }

    /** An ID that could not be read must not pass for the position before it. */
    private Snapshot moment() {
        Snapshot.parse(id.getValue());
        return form.with(position);
    }

    private void ask() {
        advice = hints.ask(moment(), Addresses.ofVisitor());
        showAdvice(0);
        rollout.removeAll();
        rollout.add(new RolloutPanel(rollouts, advice.moment(), live));
    }

    private void showAdvice(int place) {
        if (advice != null) {
            board.show(
                    BoardPicture.of(advice, place, Side.WHITE)
                            .cube(advice.moment().cube())
                            .numberedFor(advice.moment().onRoll())
                            .editable(),
                    0);
            choices.show(AdviceDrawing.of(advice, place));
        }
    }

    private void askLevel() {
        Snapshot moment = Snapshot.of(hints.open(moment(), Addresses.ofVisitor()));
        FormDialog dialog = new FormDialog(tr("position.playOn"), Blocks.hint(tr("position.playOnHelp")));
        Stream.of(Level.values())
                .forEach(level -> dialog.add(dialog.choice(
                        tr("level." + level),
                        () -> GameView.open(lobby.openFrom(moment, level, Addresses.ofVisitor())))));
        dialog.open();
    }

    private void copy() {
        Snapshot moment = moment();
        if (position.hasAWinner()) {
            throw ProblemException.invalid("position.over");
        }
        String scenario = PositionScenario.of(moment, Texts.locale());
        new FormDialog(
                        tr("position.copy"),
                        new H3("XGID"),
                        Blocks.toCopy(moment.xgid()),
                        new H3("GNU Backgammon"),
                        Blocks.toCopy(moment.gnuId()),
                        new H3(tr("position.scenario")),
                        Blocks.hint(tr("position.scenarioHelp")),
                        Downloads.link(tr("position.download"), "position.feature", () -> scenario.getBytes(UTF_8)),
                        Blocks.of("scenario", Blocks.toCopy(scenario)))
                .wide()
                .open();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("position.title"));
    }
}
