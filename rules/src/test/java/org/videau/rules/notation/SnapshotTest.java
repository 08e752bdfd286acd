package org.videau.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.Damage;
import org.videau.rules.Positions;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;

class SnapshotTest {
    private static final String XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:6:3:1:7:10";
    private static final String GNU = "4HPwATDgc/ABMA:8InlADAAMAAE";

    @Test
    void theTwoKindsOfIdDescribeTheSameMoment() {
        assertThat(Snapshot.parse(XGID).gnuId()).isEqualTo(GNU);
        assertThat(Snapshot.parse(GNU).xgid()).isEqualTo(XGID);
        assertThat(Snapshot.parse("Position ID: " + GNU.replace(":", "\nMatch ID: "))
                        .xgid())
                .isEqualTo(XGID);
        assertThat(Snapshot.of(Snapshot.parse(XGID).toMatch())).isEqualTo(Snapshot.parse(GNU));
    }

    @ParameterizedTest
    @ValueSource(strings = {"QYkqASAAIAAA", "QYkqASAAIAAE"})
    void readsAMatchIdWithOrWithoutItsLastBit(String id) {
        Snapshot moment = Snapshot.parse("4HPwATDgc/ABMA:" + id);
        assertThat(moment)
                .isEqualTo(new Snapshot(
                        Position.START,
                        WHITE,
                        new Roll(5, 2),
                        new Cube(2, RED),
                        false,
                        null,
                        9,
                        new Score(4, 2),
                        false,
                        false,
                        false));
        assertThat(moment.gnuId()).endsWith("QYkqASAAIAAE");
    }

    @Property(tries = 200, seed = "4")
    void bothIdsReadBack(@ForAll long seed, @ForAll Side onRoll, @ForAll boolean doubled) {
        Snapshot moment = new Snapshot(
                Positions.reached(seed),
                onRoll,
                null,
                new Cube(4, onRoll),
                doubled,
                null,
                0,
                new Score(3, 12),
                false,
                true,
                false);
        assertThat(Snapshot.parse(moment.xgid())).isEqualTo(moment);
        assertThat(Snapshot.parse(moment.gnuId())).isEqualTo(moment);
        assertThat(Snapshot.of(moment.toMatch())).isEqualTo(moment);
    }

    @Property(tries = 3000, seed = "5")
    void aDamagedIdGivesAResultOrARefusal(@ForAll @LongRange(max = 1L << 40) long seed, @ForAll boolean xg) {
        Damage.assertSurvives(
                () -> Snapshot.parse(Damage.of(xg ? XGID : GNU, seed)).toMatch());
    }

    @Test
    void fieldsAfterAnXgidsTenthAreIgnored() {
        String id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:7:10";

        assertThat(Snapshot.parse(id + ":P13")).isEqualTo(Snapshot.parse(id));
    }

    @Test
    void aMatchIdHasTheHigherDieFirstAndNoCrawfordBitInAOnePointMatch() {
        Match match = Match.start(MatchOptions.match(1).build()).at(Position.START, WHITE);
        Snapshot read = Snapshot.parse(Snapshot.of(match.apply(new Action.RollDice(WHITE, new Roll(2, 5))))
                .gnuId());

        assertThat(read.dice()).isEqualTo(new Roll(5, 2));
        assertThat(read.crawfordGame()).isFalse();
    }
}
