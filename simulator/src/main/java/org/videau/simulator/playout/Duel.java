package org.videau.simulator.playout;

import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.simulator.bot.Player;
import org.videau.simulator.bulk.Run;

/** Whole matches between two players. The options must give a match an end. */
public record Duel(MatchOptions options, Player white, Player red) {
    /** How a run of matches ended. */
    public record Outcome(long matches, long whiteWins) {}

    /** {@code onMatch} gets each match's number and actions, on whichever thread played it. */
    public Outcome play(Run run, BiConsumer<Long, List<Action>> onMatch) {
        Table table = run.tally(() -> new Table(this, onMatch));
        return new Outcome(table.matches, table.whiteWins);
    }

    private static final class Table implements Run.Tally<Table> {
        private final Duel duel;
        private final BiConsumer<Long, List<Action>> onMatch;
        private long matches;
        private long whiteWins;

        Table(Duel duel, BiConsumer<Long, List<Action>> onMatch) {
            this.duel = duel;
            this.onMatch = onMatch;
        }

        @Override
        public void count(long item, SeededRandom random) {
            List<Action> actions = new ArrayList<>();
            Match end = Player.playMatch(duel.options(), duel.white(), duel.red(), random, actions::add);
            matches++;
            whiteWins += end.winner().equals(Optional.of(WHITE)) ? 1 : 0;
            onMatch.accept(item, actions);
        }

        @Override
        public void add(Table other) {
            matches += other.matches;
            whiteWins += other.whiteWins;
        }
    }
}
