package org.videau.rules.tournament.swiss;

import java.util.List;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/**
 * Pairs one round of a Swiss.
 *
 * @deprecated {@link StageRules} does this for every kind of stage
 */
@Deprecated(since = "1.1")
public final class SwissRound {
    private SwissRound() {}

    /** The tournament with one more round, whether or not its settings ask for it. */
    public static Tournament pair(Tournament tournament) {
        StageRules own = StageRules.of(tournament);
        StageRules swiss = own.hasRoundsLeft(tournament) ? own : StageRules.of(new Stage.Swiss(Stage.AUTOMATIC));
        return swiss.draw(tournament);
    }

    /** Those who have neither left nor lost their last life. */
    public static List<Entry> stillIn(Tournament tournament) {
        return StageRules.of(tournament).stillIn(tournament);
    }
}
