package org.videau.rules.tournament.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

/**
 * The rules of one stage. The {@code director} package asks these, and adds what all kinds share, so
 * that is where a tournament is run from.
 */
public sealed interface StageRules permits BracketRules, RoundRobinRules, SwissSystem {

    static StageRules of(Stage stage) {
        return switch (stage.kind()) {
            case KNOCKOUT, CONSOLATION, DOUBLE_ELIMINATION, MERGING -> new BracketRules();
            case ROUND_ROBIN -> new RoundRobinRules((Stage.RoundRobin) stage);
            case SWISS -> new SwissRules((Stage.Swiss) stage);
            case SWISS_LIVES -> new SwissLivesRules((Stage.SwissLives) stage);
        };
    }

    /** Of its first stage. */
    static StageRules of(Settings settings) {
        return settings.hasCut() && settings.cut().isByWins()
                ? new SwissToWinsRules(
                        (Stage.Swiss) settings.firstStage(), settings.cut().wins())
                : of(settings.firstStage());
    }

    static StageRules of(Tournament tournament) {
        return of(tournament.settings());
    }

    /** Fills in the numbers left automatic, and refuses those that the field cannot meet. */
    Settings fit(Settings settings, int players);

    /** Draws the stage or, while it {@linkplain #hasRoundsLeft has rounds left}, the next of them. */
    Tournament draw(Tournament tournament);

    /** The first draw, with places kept for re-entries. Only a bracket has places to keep. */
    default Tournament draw(Tournament tournament, int kept) {
        return draw(tournament);
    }

    /** The ways to place a latecomer who has just been given this entry, best first. There may be none. */
    Stream<Tournament> admit(Tournament tournament, int entry);

    /** The order of the entries before any tie-break, best first. */
    Comparator<Entry> rank(Tournament tournament);

    /** By entry, the place that no result or absence can take away. Empty where the stage cannot tell. */
    default Map<Integer, Integer> surePlaces(Tournament tournament) {
        return Map.of();
    }

    /** Whether its standings are a table of points, which tie-breaks refine. */
    boolean hasTable();

    /** Whether a round is still to be drawn. */
    default boolean hasRoundsLeft(Tournament tournament) {
        return false;
    }

    /** The rounds that are known before they are drawn. */
    default List<Round> plannedRounds() {
        return List.of();
    }

    /** Those whom a further round would pair. */
    default List<Entry> stillIn(Tournament tournament) {
        return tournament.activeEntries();
    }

    /** Whether the entry has lost its way to first place, and so may buy back in. */
    default boolean isKnockedOut(Tournament tournament, int entry) {
        return tournament.pairings(Flight.MAIN).stream()
                .anyMatch(pairing -> pairing.involves(entry)
                        && pairing.result().isPresent()
                        && !pairing.winner().holds(entry));
    }

    /** The fixtures that must change now that a result has. */
    default List<Fixture> afterResult(Tournament tournament) {
        return List.of();
    }

    /** Whether this stage, already drawn, can go on as another. */
    default boolean canBecome(Stage next, Tournament tournament) {
        return next.equals(tournament.settings().firstStage());
    }
}
