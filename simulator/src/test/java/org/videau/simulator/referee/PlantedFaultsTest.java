package org.videau.simulator.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.videau.rules.Rule;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.Game;
import org.videau.rules.game.Opening;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.game.WinKind;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;

/** The referee can fail: each fault planted in the engine is caught, under the rule that it breaks. */
class PlantedFaultsTest {
    private static final List<Opening> BOTH = List.of(Opening.values());

    static Stream<Arguments> faultsInMoving() {
        return Stream.of(
                fault(
                        "a checker vanishes",
                        Rule.R01,
                        afterTurn((game, side) -> game.at(
                                game.position()
                                        .move(side, new Move(game.position().rearmost(side), 0)),
                                side.opponent()))),
                fault(
                        "a checker set up on the wrong point",
                        Rule.R02,
                        starting(opening -> Game.start(opening).at(Position.START.move(RED, new Move(8, 7)), WHITE))),
                fault(
                        "moving backwards",
                        Rule.R03,
                        allowing(turn -> List.of(new Move(6, 6 + turn.roll().low())))),
                fault(
                        "the lower die starts",
                        Rule.R04,
                        rewriting(action -> action instanceof Action.OpeningRoll dice
                                ? new Action.OpeningRoll(dice.red(), dice.white())
                                : action)),
                fault("the same side plays again", Rule.R04, afterTurn((game, side) -> game.at(game.position(), side))),
                fault("the opening dice always played", Rule.R05, starting(opening -> Game.start(Opening.STANDARD))),
                fault(
                        "jumping without touching down",
                        Rule.R06,
                        allowing(turn -> turn.roll().isDouble() || !onBoard(turn)
                                ? List.of()
                                : List.of(new Move(
                                        24, 24 - turn.roll().low() - turn.roll().high())))),
                fault("a die left unplayed", Rule.R09, allowing(turn -> firstMoves(turn, 1))),
                fault(
                        "the smaller die allowed",
                        Rule.R10,
                        allowing(turn -> turn.playableDice() == 1 && rear(turn) > 6
                                ? List.of(Move.by(rear(turn), turn.roll().low()))
                                : List.of())),
                fault("a double gives two moves", Rule.R11, allowing(turn -> firstMoves(turn, 2))));
    }

    static Stream<Arguments> faultsAtTheBarAndAtTheEnd() {
        return Stream.of(
                fault(
                        "blots cannot be hit",
                        Rule.R12,
                        hiding((turn, play) -> play.result().pips(turn.side().opponent())
                                > turn.position().pips(turn.side().opponent()))),
                fault(
                        "moving while on the bar",
                        Rule.R13,
                        allowing(turn -> onBoard(turn)
                                ? List.of()
                                : List.of(Move.by(13, turn.roll().low())))),
                fault(
                        "entry on the wrong side",
                        Rule.R14,
                        allowing(turn -> List.of(new Move(25, turn.roll().low())))),
                fault(
                        "bearing off early",
                        Rule.R15,
                        allowing(turn -> off(turn) == 0 && rear(turn) > 12
                                ? List.of(new Move(turn.roll().low(), 0))
                                : List.of())),
                fault(
                        "a large die bears off any checker",
                        Rule.R16,
                        allowing(turn ->
                                rear(turn) <= 6 && turn.roll().low() > 1 ? List.of(new Move(1, 0)) : List.of())),
                fault(
                        "bearing off goes on after a hit",
                        Rule.R17,
                        allowing(turn -> off(turn) > 0 && rear(turn) > 12
                                ? List.of(new Move(turn.roll().low(), 0))
                                : List.of())),
                fault(
                        "fourteen checkers are enough",
                        Rule.R18,
                        afterTurn((game, side) -> game.position().checkers(side, 0) < 14
                                ? game
                                : game.apply(new Action.Resign(side.opponent(), WinKind.SINGLE))
                                        .apply(new Action.AnswerResignation(side, true)))),
                fault("a gammon missed", Rule.R19, scoring(kind -> kind == WinKind.GAMMON ? 1 : kind.points())),
                fault("a backgammon counted as a gammon", Rule.R19, scoring(kind -> Math.min(2, kind.points()))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource({"faultsInMoving", "faultsAtTheBarAndAtTheEnd"})
    void catchesTheFault(String name, Rule rule, Engine faulty) {
        Violation violation = LongStream.range(0, 2000)
                .mapToObj(game -> Referee.games(new Run(1, game, 1, 1, new Progress()), BOTH, faulty))
                .flatMap(verdict -> verdict.firstViolation().stream())
                .findFirst()
                .orElseThrow();
        assertThat(violation.rule()).as(violation.describe()).isEqualTo(rule);
        assertThat(violation.describe()).contains("seed 1", "|BAR|", "# language: fr", "@" + rule, "Alors ");
    }

    @Test
    void findsNothingInTheRealEngineWhateverTheThreads() {
        Verdict one = Referee.games(Run.of(1, 60, 1), BOTH);
        assertThat(one.violations()).isZero();
        assertThat(Referee.games(Run.of(1, 60, 3), BOTH))
                .usingRecursiveComparison()
                .isEqualTo(one);
    }

    private static Arguments fault(String name, Rule rule, Engine engine) {
        return Arguments.of(name, rule, engine);
    }

    private static int rear(Turn turn) {
        return turn.position().rearmost(turn.side());
    }

    private static int off(Turn turn) {
        return turn.position().checkers(turn.side(), Position.OFF);
    }

    private static boolean onBoard(Turn turn) {
        return rear(turn) < Position.BAR;
    }

    private static List<Move> firstMoves(Turn turn, int count) {
        return turn.playableDice() > count ? turn.legalPlays().get(0).moves().subList(0, count) : List.of();
    }

    /** Offers one more play, wherever it is physically possible and leads somewhere new. */
    private static Engine allowing(Function<Turn, List<Move>> extra) {
        return new Engine() {
            @Override
            List<Play> plays(Turn turn) {
                List<Play> plays = new ArrayList<>(turn.legalPlays());
                Position result = turn.position();
                for (Move move : extra.apply(turn)) {
                    if (result.checkers(turn.side(), move.from()) == 0 || result.opposing(turn.side(), move.to()) > 1) {
                        return plays;
                    }
                    result = result.move(turn.side(), move);
                }
                if (!result.equals(turn.position())
                        && plays.stream().map(Play::result).noneMatch(result::equals)) {
                    plays.add(new Play(extra.apply(turn), result));
                }
                return plays;
            }
        };
    }

    private static Engine hiding(BiPredicate<Turn, Play> hidden) {
        return new Engine() {
            @Override
            List<Play> plays(Turn turn) {
                return turn.legalPlays().stream()
                        .filter(play -> !hidden.test(turn, play))
                        .toList();
            }
        };
    }

    private static Engine afterTurn(BiFunction<Game, Side, Game> tamper) {
        return new Engine() {
            @Override
            Game apply(Game game, Action action) {
                return action instanceof Action.EndTurn end
                        ? tamper.apply(game.apply(action), end.side())
                        : game.apply(action);
            }
        };
    }

    private static Engine rewriting(UnaryOperator<Action> rewrite) {
        return new Engine() {
            @Override
            Game apply(Game game, Action action) {
                return game.apply(rewrite.apply(action));
            }
        };
    }

    private static Engine starting(Function<Opening, Game> start) {
        return new Engine() {
            @Override
            Game start(Opening opening) {
                return start.apply(opening);
            }
        };
    }

    private static Engine scoring(ToIntFunction<WinKind> points) {
        return new Engine() {
            @Override
            int points(Phase.Over result) {
                return points.applyAsInt(result.kind());
            }
        };
    }
}
