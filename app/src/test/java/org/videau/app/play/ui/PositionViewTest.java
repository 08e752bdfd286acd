package org.videau.app.play.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.textfield.TextField;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.play.GameQueries;
import org.videau.rules.notation.Snapshot;

@ViewTest
class PositionViewTest {

    @Test
    void aPositionWithDiceGetsItsPlaysAndEachCanBeDrawn(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("play")
                .follow("Study")
                .follow("Set up a position")
                .type("XGID or GNU ID", " 4HPwATDgc/ABMA ")
                .type("Dice (optional)", "6-1")
                .press("Ask");
        assertThat(visitor.all(".advice tbody tr").eachText())
                .hasSize(5)
                .first()
                .asString()
                .startsWith("13/7 8/7");
        String best = visitor.all("videau-board").attr("picture");

        visitor.tap(".advice button[data-action=1]");

        assertThat(visitor.all("videau-board").attr("picture"))
                .isNotEqualTo(best)
                .contains("\"from\"");
    }

    @Test
    void withoutDiceItIsAboutTheCubeAtTheScoreOfItsId(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("position")
                .type("XGID or GNU ID", "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:4:6:0:7:10")
                .press("Ask")
                .sees("Best: double. If doubled: take.");
    }

    @Test
    void aBadIdIsRefusedAndKept(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("position")
                .type("XGID or GNU ID", "hello")
                .press("Ask");

        assertThat(visitor.all(".error").text()).contains("ID");
        assertThat(visitor.field("XGID or GNU ID", TextField.class).getValue()).isEqualTo("hello");
    }

    @Test
    void aPositionIsBuiltByTapsAndCopiedAsAnIdAndAScenario(Visit visitor) throws IOException {
        visitor.as(Actor.VISITOR)
                .open("position")
                .onTheBoard("board-place", Map.of("place", 5))
                .sees("All 15 checkers of White")
                .press("Empty board")
                .onTheBoard("board-place", Map.of("place", 6))
                .onTheBoard("board-place", Map.of("place", 25))
                .type("A tap on the board", PositionView.Tool.RED)
                .onTheBoard("board-place", Map.of("place", 6))
                .onTheBoard("board-place", Map.of("place", 20))
                .type("Match length", 5)
                .type("Score of Red", 4)
                .tick("Crawford")
                .type("Dice (optional)", "65")
                .press("Copy")
                .sees("XGID=--------------------a----A:0:0:1:65:0:4:1:5:10");

        assertThat(visitor.download("Download the scenario").text())
                .contains("When White rolls 6 and 5", "| bar/14 |", "| bar/20*/14 |");
    }

    @Test
    void itIsPlayedOnWithItsScoreItsCubeAndItsDice(Visit visitor, @Autowired GameQueries games) {
        String id = "XGID=-b----E-C---eE---c-e----B-:1:1:1:31:2:4:0:7:10";
        visitor.as(Actor.VISITOR)
                .open(PositionView.route(Snapshot.parse(id)))
                .press("Play it on")
                .press("Expert")
                .sees("Match to 7 · Expert");

        assertThat(Snapshot.of(games.get(visitor.route().substring("game/".length()))
                                .match())
                        .xgid())
                .isEqualTo(id);
    }

    @Test
    void aScoreThatEndsTheMatchIsRefused(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("position")
                .type("Match length", 3)
                .type("Score of White", 3)
                .press("Ask");

        assertThat(visitor.all(".error").text()).isNotEmpty();
        assertThat(visitor.all(".advice")).isEmpty();
    }

    @Test
    void aRolloutComesInAsItRunsAndCanBeStopped(Visit visitor) {
        visitor.as(Actor.VISITOR)
                .open("position")
                .type("Dice (optional)", "31")
                .press("Ask")
                .press("Roll it out")
                .soonSees("95% interval")
                .sees("of 1,296 games")
                .press("Stop")
                .sees("Rolled out");

        assertThat(visitor.all(".rollout tbody tr").eachText())
                .hasSize(4)
                .first()
                .asString()
                .matches("8/5 6/5 \\+0\\.\\d+ ± 0\\.\\d+ .*");
    }
}
