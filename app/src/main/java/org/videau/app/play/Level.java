package org.videau.app.play;

import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.simulator.bot.Bot;

/** How well the computer plays. */
public enum Level {
    BEGINNER(Bot.BEGINNER, 26),
    CASUAL(Bot.CASUAL, 16),
    INTERMEDIATE(Bot.INTERMEDIATE, 11),
    ADVANCED(Bot.ADVANCED, 5),
    EXPERT(Bot.EXPERT, 1);

    private final Bot bot;
    private final int errorRate;

    Level(Bot bot, int errorRate) {
        this.bot = bot;
        this.errorRate = errorRate;
    }

    /** As {@code docs/performance.md} measures it. */
    public int errorRate() {
        return errorRate;
    }

    /** It sees the match alone, so the dice of a roll that it chooses are made up, and must be replaced. */
    Action choose(Match match, SeededRandom slips) {
        return bot.act(match, slips);
    }
}
