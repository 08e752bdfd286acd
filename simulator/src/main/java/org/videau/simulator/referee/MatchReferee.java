package org.videau.simulator.referee;

import static java.util.Objects.requireNonNull;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Opening;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;

/** Plays one match on the engine. It also tries cube actions that it does not play, to see them refused. */
final class MatchReferee {
    private final Engine engine;
    private final Contestants bots;
    private final MatchOptions options;
    private final SeededRandom random;
    private final Verdict verdict;
    private final PlainMatch plain;
    private final List<Action> history = new ArrayList<>();
    private Match match;
    private PlainBoard board = PlainBoard.start();
    private boolean firstTurn = true;
    private @Nullable Side toRoll;
    private @Nullable Roll dice;
    private Action.@Nullable Resign offer;

    MatchReferee(Engine engine, Contestants bots, MatchOptions options, SeededRandom random, Verdict verdict) {
        this.engine = engine;
        this.bots = bots;
        this.options = options;
        this.random = random;
        this.verdict = verdict;
        this.plain = new PlainMatch(options);
        this.match = engine.startMatch(options);
    }

    void play() {
        while (!plain.isOver()) {
            if (match.toAct().isPresent() && offer == null) {
                for (CubeAction action : List.of(CubeAction.DOUBLE, random.pick(List.of(CubeAction.values())))) {
                    probe(new Action.UseCube(random.pick(List.of(Side.values())), action));
                }
            }
            boolean thinking = options.clock() != null && match.toAct().isPresent() && random.chance(0.2);
            step(thinking ? new Action.TimePasses(1000L * random.below(16)) : bots.next(match, random));
        }
    }

    private void probe(Action.UseCube action) {
        Rule expected = plain.objection(action.side(), action.action(), toRoll, firstTurn);
        verdict.tested(expected == null ? Rule.R21 : expected);
        try {
            engine.applyToMatch(match, action);
        } catch (RuleException refusal) {
            if (expected == null) {
                throw disagreement(refusal.rule(), action + " is allowed, but the engine refuses it", script(action));
            }
            return;
        }
        if (expected != null) {
            throw disagreement(
                    expected,
                    action + " is forbidden, but the engine allows it",
                    script(action).then("c'est refusé par la règle " + expected));
        }
    }

    private void step(Action action) {
        if (action instanceof Action.UseCube use) {
            probe(use);
        }
        Score before = plain.score();
        Rule rule = follow(action);
        try {
            match = engine.applyToMatch(match, action);
        } catch (RuleException refusal) {
            throw disagreement(refusal.rule(), action + " is allowed, but the engine refuses it", script(action));
        }
        history.add(action);
        boolean gameEnded = !plain.score().equals(before);
        if (!match.score().equals(plain.score())) {
            throw disagreement(rule, "the score should be " + plain.score(), script().thenScore(plain.score()));
        }
        if (!gameEnded && match.game().result().isEmpty() && !match.cube().equals(plain.cube())) {
            throw disagreement(rule, "the cube should be " + plain.cube(), script().thenCube(plain.cube()));
        }
        if (match.isOver() != plain.isOver()) {
            throw disagreement(
                    action instanceof Action.TimePasses ? Rule.R25 : Rule.R22,
                    plain.isOver() ? "the match should be over" : "the match ended early",
                    script().then(plain.isOver() ? "le match est terminé" : "le match continue"));
        }
        if (gameEnded) {
            verdict.matchGameEnded();
            board = PlainBoard.start();
            firstTurn = true;
            toRoll = null;
        }
    }

    /** Brings the plain reading up to date, and gives the rule that the action's effect rests on. */
    private Rule follow(Action action) {
        if (action instanceof Action.OpeningRoll opening) {
            if (opening.white() == opening.red()) {
                plain.openingTied();
            } else if (options.opening() == Opening.FRESH) {
                toRoll = opening.white() > opening.red() ? WHITE : RED;
            } else {
                dice = new Roll(opening.white(), opening.red());
            }
        } else if (action instanceof Action.RollDice roll) {
            plain.rolled();
            dice = roll.roll();
            toRoll = null;
        } else if (action instanceof Action.PlayTurn play) {
            return followPlay(play);
        } else if (action instanceof Action.UseCube use) {
            plain.cubeUsed(use.side(), use.action());
            return use.action() == CubeAction.BEAVER || use.action() == CubeAction.RACCOON ? Rule.R25 : Rule.R21;
        } else if (action instanceof Action.Resign resign) {
            offer = resign;
        } else if (action instanceof Action.AnswerResignation answer) {
            verdict.tested(Rule.R24);
            int size = requireNonNull(offer).kind().ordinal() + 1;
            offer = null;
            return answer.accepted() ? win(answer.side(), size, Rule.R24) : Rule.R24;
        } else if (action instanceof Action.TimePasses time) {
            plain.thinks(match.toAct().orElseThrow(), time.millis());
        } else {
            plain.stop();
        }
        return Rule.R25;
    }

    private Rule followPlay(Action.PlayTurn play) {
        PlainTurn turn = new PlainTurn(board, play.side(), requireNonNull(dice));
        List<Play> offered = engine.plays(match.game().turn().orElseThrow());
        verdict.matchTurnPlayed(turn.decidingRules());
        Offers.check(turn, offered);
        board = PlainBoard.of(offered.stream()
                .filter(legal -> legal.moves().equals(play.moves()))
                .findFirst()
                .orElseThrow()
                .result());
        firstTurn = false;
        toRoll = play.side().opponent();
        plain.moveMade();
        return board.off(play.side()) < 15
                ? Rule.R21
                : win(play.side(), board.pointsWonBy(play.side()), plain.cube().value() > 1 ? Rule.R21 : Rule.R19);
    }

    private Rule win(Side winner, int size, Rule usually) {
        Rule rule = plain.discounts(size) ? Rule.R25 : usually;
        plain.gameWon(winner, size);
        return rule;
    }

    private Script script(Action... more) {
        return MatchScript.of(
                options, Stream.concat(history.stream(), Arrays.stream(more)).toList());
    }

    private Disagreement disagreement(Rule rule, String detail, Script script) {
        return new Disagreement(rule, detail, board.toPosition(), script);
    }
}
