package org.videau.rules.tournament;

import java.util.List;
import java.util.Optional;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;

/**
 * Who goes from the qualifying stage to which bracket.
 *
 * @param qualifiers from each group, or from the whole Swiss; may be {@link Stage#AUTOMATIC}
 * @param playOff whether a tie that the tie-breaks leave across the line is played off, or else settled by lot
 * @param wins so many qualify a player and end their Swiss, in place of a number of qualifiers; or 0
 * @param second sends only so many more to the consolation (or, by wins, those with so many), and the rest to the last chance; or 0
 */
public record Cut(int qualifiers, boolean playOff, boolean restToConsolation, int wins, int second) {
    public static final int MOST_WINS = 16;
    public static final Cut AUTOMATIC = byPlace(Stage.AUTOMATIC, false, false);

    public Cut {
        if (Math.min(qualifiers, second) < 0 || Math.max(qualifiers, second) > Tournament.MAX_ENTRIES) {
            throw new RefusedException("stage.range", Message.of("stage.qualifiers"), 1, Tournament.MAX_ENTRIES);
        }
        if (wins < 0 || wins > MOST_WINS) {
            throw new RefusedException("stage.range", Message.of("stage.wins"), 1, MOST_WINS);
        }
        if (wins > 0 && second >= wins) {
            throw new RefusedException("stage.secondWins", wins);
        }
    }

    public static Cut byPlace(int qualifiers, boolean playOff, boolean restToConsolation) {
        return new Cut(qualifiers, playOff, restToConsolation, 0, 0);
    }

    public boolean isByWins() {
        return wins > 0;
    }

    /** In a cut by wins, how many losses leave too few rounds to qualify. */
    public int lossesIn(Stage.Swiss swiss) {
        return swiss.rounds() - wins + 1;
    }

    public Cut withQualifiers(int next) {
        return new Cut(next, playOff, restToConsolation, wins, second);
    }

    /** Where the player at that place of a table goes, counting from 0. */
    public Optional<Flight> flightOf(int place, Tally tally) {
        if (isByWins() ? tally.winsAndByes() >= wins : place < qualifiers) {
            return Optional.of(Flight.MAIN);
        }
        boolean next = second == 0 || (isByWins() ? tally.winsAndByes() >= second : place < qualifiers + second);
        return restToConsolation ? Optional.of(next ? Flight.CONSOLATION : Flight.LAST_CHANCE) : Optional.empty();
    }

    /** The brackets that it fills. */
    public List<Flight> flights() {
        return Flight.RANKED.subList(0, !restToConsolation ? 1 : second == 0 ? 2 : 3);
    }
}
