package org.videau.simulator.referee;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Game;
import org.videau.rules.game.Opening;
import org.videau.rules.game.Turn;

/** Plays one game on the engine, one checker at a time, and checks each turn against the plain reading. */
final class GameReferee {
    private final Engine engine;
    private final Contestants bots;
    private final SeededRandom random;
    private final Verdict verdict;
    private PlainBoard board = PlainBoard.start();
    private Game game;

    private final Opening opening;

    GameReferee(Engine engine, Contestants bots, Opening opening, SeededRandom random, Verdict verdict) {
        this.engine = engine;
        this.bots = bots;
        this.opening = opening;
        this.random = random;
        this.verdict = verdict;
        this.game = engine.start(opening);
    }

    void play() {
        verdict.tested(Rule.R02);
        check(
                PlainBoard.of(game.position()).equals(board),
                Rule.R02,
                "the checkers are set up wrongly",
                () -> Script.opening(opening).thenBoard(board));
        Roll dice = chooseStarter();
        Side side = dice.first() > dice.second() ? WHITE : RED;
        playTurn(side, opening == Opening.FRESH ? roll(side) : dice);
        checkNoCube(side.opponent());
        while (board.off(side) < 15) {
            side = side.opponent();
            playTurn(side, roll(side));
        }
    }

    private Roll chooseStarter() {
        while (true) {
            Roll dice = random.roll();
            game = engine.apply(game, new Action.OpeningRoll(dice.first(), dice.second()));
            verdict.tested(Rule.R04);
            Supplier<Script> script = () -> Script.opening(opening).openingRoll(dice.first(), dice.second());
            if (dice.first() == dice.second()) {
                check(
                        game.toAct().isEmpty(),
                        Rule.R04,
                        "a tie chose a starter",
                        () -> script.get().then("personne n'a encore le trait"));
                continue;
            }
            checkTurnOf(dice.first() > dice.second() ? WHITE : RED, script);
            verdict.tested(Rule.R05);
            boolean fresh = opening == Opening.FRESH;
            check(
                    game.turn().map(Turn::roll).equals(fresh ? Optional.empty() : Optional.of(dice)),
                    Rule.R05,
                    "the starter has the wrong dice to play",
                    () -> script.get().then(fresh ? "les dés sont à lancer" : "il reste 2 dés à jouer"));
            return dice;
        }
    }

    private Roll roll(Side side) {
        Roll roll = random.roll();
        game = engine.apply(game, new Action.RollDice(side, roll));
        return roll;
    }

    private void playTurn(Side side, Roll roll) {
        PlainTurn turn = new PlainTurn(board, side, roll);
        verdict.turnPlayed(turn.decidingRules());
        List<Play> offered = engine.plays(game.turn().orElseThrow());
        Offers.check(turn, offered);
        PlainBoard result = PlainBoard.of(bots.result(game.position(), side, roll, offered, random));
        Supplier<Script> script = () -> Script.rolled(turn).play(turn, result);
        try {
            for (Move move : turn.moves(result)) {
                game = game.result().isPresent() ? game : engine.apply(game, new Action.MoveChecker(side, move));
            }
            game = game.result().isPresent() ? game : engine.apply(game, new Action.EndTurn(side));
        } catch (RuleException refusal) {
            throw new Disagreement(
                    refusal.rule(),
                    "a legal play was refused: " + refusal.reason(),
                    board.toPosition(),
                    script.get().thenBoard(result));
        }
        PlainBoard actual = PlainBoard.of(game.position());
        check(
                actual.equals(result),
                Blame.forWrongBoard(side, result, actual),
                "the play left the checkers in the wrong places",
                () -> script.get().thenBoard(result));
        checkEnd(side, result, script);
        board = result;
    }

    private void checkNoCube(Side side) {
        verdict.tested(Rule.R20);
        try {
            engine.apply(game, new Action.UseCube(side, CubeAction.DOUBLE));
        } catch (RuleException refused) {
            return;
        }
        throw disagreement(
                Rule.R20,
                "a salon game has a cube",
                () -> new Script()
                        .position(board.toPosition(), side)
                        .when(Script.name(side) + " double")
                        .then("c'est refusé par la règle R20"));
    }

    private void checkEnd(Side side, PlainBoard result, Supplier<Script> script) {
        if (result.off(side) < 15) {
            check(
                    game.result().isEmpty(),
                    Rule.R18,
                    "the game ended early",
                    () -> script.get().then("la partie continue"));
            checkTurnOf(side.opponent(), script);
            return;
        }
        int points = result.pointsWonBy(side);
        Supplier<Script> win = () -> script.get().then(Script.name(side) + " gagne " + points + " points");
        verdict.tested(Rule.R18);
        check(
                game.result().filter(over -> over.winner() == side).isPresent(),
                Rule.R18,
                "bearing off 15 did not win",
                win);
        verdict.tested(Rule.R19);
        check(engine.points(game.result().orElseThrow()) == points, Rule.R19, "the game is worth " + points, win);
    }

    private void checkTurnOf(Side side, Supplier<Script> script) {
        check(
                game.toAct().equals(Optional.of(side)),
                Rule.R04,
                "the wrong side is on turn",
                () -> script.get().then("c'est à " + Script.name(side) + " de jouer"));
    }

    private void check(boolean holds, Rule rule, String detail, Supplier<Script> script) {
        if (!holds) {
            throw disagreement(rule, detail, script);
        }
    }

    private Disagreement disagreement(Rule rule, String detail, Supplier<Script> script) {
        return new Disagreement(rule, detail, board.toPosition(), script.get());
    }
}
