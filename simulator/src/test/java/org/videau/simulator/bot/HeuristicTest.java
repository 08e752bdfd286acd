package org.videau.simulator.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Opening;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

class HeuristicTest {

    @Test
    void beatsRandomPlayInAtLeast97PercentOfTenThousandGames() {
        GameCounts counts = new Playouts(Opening.FRESH, Bot.HEURISTIC, Bot.RANDOM).play(Run.of(1, 10_000, 2));
        assertThat(counts.whiteWins()).isGreaterThanOrEqualTo(9_700);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "4HPwATDgc/ABMA, 31, 8/5 6/5, makes its 5-point",
        "4HPwATDgc/ABMA, 61, 13/7 8/7, makes its bar point",
        "4HPwATDgc/ABMA, 65, 24/13, runs to safety",
        "XGID=-BBB--B------------c------:0:0:1:00:0:0:0:0:10, 63, 6/off 3/off, bears off two checkers"
    })
    void playsSensibly(String id, String dice, String play, String habit) {
        Match match = Snapshot.parse(id).toMatch().apply(new Action.RollDice(WHITE, Roll.parse(dice)));
        Action.PlayTurn chosen = (Action.PlayTurn) Heuristic.act(match, () -> new Roll(1, 1));
        assertThat(PlayNotation.format(match.game().position(), WHITE, chosen.moves()))
                .as(habit)
                .isEqualTo(play);
    }

    @Test
    void doublesAWonRaceAndPassesALostOneButNotAtTheStart() {
        Match start = Match.start(MatchOptions.match(7).build()).at(Position.START, WHITE);
        assertThat(Heuristic.act(start, () -> new Roll(1, 2))).isInstanceOf(Action.RollDice.class);
        Match ahead = start.at(Position.of(Map.of(5, 8), Map.of(6, 13)), WHITE);
        Action offer = Heuristic.act(ahead, () -> new Roll(1, 2));
        assertThat(offer).isEqualTo(new Action.UseCube(WHITE, CubeAction.DOUBLE));
        assertThat(Heuristic.act(ahead.apply(offer), () -> new Roll(1, 2)))
                .isEqualTo(new Action.UseCube(RED, CubeAction.PASS));
        assertThat(Heuristic.act(start.apply(offer), () -> new Roll(1, 2)))
                .isEqualTo(new Action.UseCube(RED, CubeAction.TAKE));
    }
}
