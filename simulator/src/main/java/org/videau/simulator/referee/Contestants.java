package org.videau.simulator.referee;

import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.playout.RandomMatch;

/** The bots that the referee watches. A random one also uses the cube and resigns at random, to reach those rules. */
record Contestants(Bot white, Bot red) {
    static final Contestants RANDOM = new Contestants(Bot.RANDOM, Bot.RANDOM);

    /** Where a side's play leads. */
    Position result(Position position, Side side, Roll roll, List<Play> offered, SeededRandom random) {
        return of(side) == Bot.RANDOM ? random.pick(offered).result() : of(side).result(position, side, roll, random);
    }

    Action next(Match match, SeededRandom random) {
        return match.toAct()
                .map(this::of)
                .filter(bot -> bot != Bot.RANDOM)
                .map(bot -> bot.act(match, random))
                .orElseGet(() -> RandomMatch.next(match, random));
    }

    private Bot of(Side side) {
        return side == WHITE ? white : red;
    }
}
