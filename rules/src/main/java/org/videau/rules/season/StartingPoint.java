package org.videau.rules.season;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.videau.rules.tournament.Flight;

/** Kinds of scoring that clubs use, with values to adjust. */
public enum StartingPoint {
    PLAIN,
    WINS_BY_FLIGHT,
    SHARE_OF_THE_FIELD,
    MATCH_LENGTH,
    MASTER_POINTS;

    public Scoring scoring() {
        return switch (this) {
            case PLAIN -> Scoring.USUAL;
            case WINS_BY_FLIGHT ->
                scoring(
                        1,
                        places(
                                "2-8 main 1\n9-16 main 2 1 consolation 0.5\n17+ main 3 2 1 consolation 1 0.5",
                                Factor.NONE,
                                false),
                        matches(Map.of(Flight.CONSOLATION, new BigDecimal("0.8")), Factor.NONE));
            case SHARE_OF_THE_FIELD ->
                scoring(0, places("main 0.2 0.1 0.05\nconsolation 0.08", Factor.FIELD, false), MatchScoring.PLAIN);
            case MATCH_LENGTH -> scoring(1, PlaceScoring.PLAIN, matches(Map.of(), Factor.LENGTH));
            case MASTER_POINTS -> scoring(0, places("""
                            2-7 main 1 0.5 consolation 0.25
                            8-15 main 1.75 0.88 0.44 consolation 0.88 0.44
                            16+ main 3.5 1.75 0.88 consolation 1.75 0.88 last chance 0.44""", Factor.NONE, true), MatchScoring.PLAIN);
        };
    }

    private static Scoring scoring(int perWin, PlaceScoring places, MatchScoring matches) {
        return new Scoring(List.of(), BigDecimal.valueOf(perWin), BigDecimal.ZERO, 0, places, matches, false, null);
    }

    private static PlaceScoring places(String table, Factor times, boolean bestOnly) {
        return new PlaceScoring(PlaceTable.read(table), times, PlaceScoring.Tied.BEST, bestOnly);
    }

    private static MatchScoring matches(Map<Flight, BigDecimal> perWinIn, Factor times) {
        return new MatchScoring(perWinIn, BigDecimal.ZERO, times, MatchScoring.Unplayed.FORFEITS);
    }
}
