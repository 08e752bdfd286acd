package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.director.Setup;
import org.videau.rules.tournament.stage.StageRules;

class SetupTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);
    private static final Stage CONSOLATION = Stage.Consolation.of(Intake.USUAL, false);
    private static final Round FIRST = new Round(Flight.MAIN, 1);
    private static final Round SECOND = new Round(Flight.MAIN, 2);

    @Test
    void anythingChangesBeforeTheDraw() {
        Settings swiss = Format.SWISS.settings(3);
        assertThat(Setup.change(Fields.entered(4, Format.KNOCKOUT.settings(5), 1), swiss)
                        .settings())
                .isEqualTo(swiss);
    }

    @Test
    void aConsolationAddedLaterTakesThoseWhoHaveLost() {
        Tournament played = Fields.win(Fields.win(Fields.seeded(8, KNOCKOUT), 1, 8), 4, 5);
        assertThat(Fields.ready(change(played, CONSOLATION))).contains(List.of(8, 5));
    }

    @Test
    void aLastChanceAddedLaterKeepsTheConsolationsResults() {
        Tournament played = Fields.favouritesWin(Fields.seeded(16, CONSOLATION));
        Tournament longer = change(played, Stage.Consolation.of(Intake.USUAL, true));
        assertThat(longer.pairings()).startsWith(played.pairings().toArray(Pairing[]::new));
        assertThat(longer.pairings(Flight.LAST_CHANCE)).hasSize(7);
        assertRefused(() -> change(played, KNOCKOUT), "setup.flightStarted");
    }

    @Test
    void whatIsDrawnKeepsItsKind() {
        assertRefused(() -> change(Fields.seeded(4, KNOCKOUT), new Stage.Swiss(2)), "setup.drawnAlready");
        Tournament groups = Fields.seeded(4, new Stage.RoundRobin(1, false));
        assertRefused(() -> change(groups, new Stage.RoundRobin(2, false)), "setup.drawnAlready");
        assertThat(change(groups, new Stage.RoundRobin(1, false), KNOCKOUT)
                        .settings()
                        .cut()
                        .qualifiers())
                .isEqualTo(2);
    }

    @Test
    void swissRoundsComeAndGoUntilTheyArePairedOrTheCutIsMade() {
        Tournament second = Rounds.advance(Fields.favouritesWin(Fields.seeded(8, new Stage.Swiss(3), KNOCKOUT)));
        Tournament shorter = change(second, new Stage.Swiss(2), KNOCKOUT);
        assertThat(StageRules.of(shorter).plannedRounds())
                .extracting(Round::number)
                .containsExactly(1, 2);
        assertRefused(() -> change(second, new Stage.Swiss(1), KNOCKOUT), "setup.drawnAlready");
        Tournament cut = Rounds.advance(Fields.favouritesWin(shorter));
        assertRefused(() -> change(cut, new Stage.Swiss(3), KNOCKOUT), "setup.drawnAlready");
        assertRefused(() -> change(cut, new Stage.Swiss(2)), "setup.drawnAlready");
        assertRefused(() -> Setup.change(cut, cut.settings().with(Cut.byPlace(4, false, false))), "setup.drawnAlready");
        assertThat(change(cut, new Stage.Swiss(2), new Stage.DoubleElimination(false))
                        .rounds(Flight.FINAL))
                .isOne();
    }

    @Test
    void aStartedRoundKeepsItsLength() {
        Tournament started = Fields.win(Fields.seeded(4, KNOCKOUT), 1, 4);
        Tournament shorter = Setup.change(started, started.settings().with(Lengths.all(3)));
        assertThat(shorter.pairings()).extracting(shorter::length).containsExactly(7, 7, 3);
        assertThat(Setup.length(started, SECOND, Lengths.MAX).length(SECOND)).isEqualTo(Lengths.MAX);
        assertRefused(() -> Setup.length(started, FIRST, 3), "setup.roundStarted");
    }

    @Test
    void everyLengthIsInRange() {
        Lengths lengths = Lengths.all(5);
        assertRefused(() -> Lengths.all(0), "length.range");
        assertRefused(() -> lengths.with(Flight.MAIN, 100), "length.range");
        assertRefused(() -> lengths.with(FIRST, 0), "length.range");
        assertRefused(() -> lengths.whenCrowded(100), "length.range");
    }

    @Test
    void everyNumberOfAStageIsInRange() {
        assertRefused(() -> new Intake(21), "intake.unknown", 20);
        assertRefused(() -> new Stage.RoundRobin(-1, false), "stage.range", 512);
        assertRefused(() -> new Stage.Swiss(64), "stage.range", 63);
        assertRefused(() -> new Stage.SwissLives(1), "stage.range", 2, 4);
        assertRefused(() -> Cut.byPlace(Tournament.MAX_ENTRIES + 1, false, false), "stage.range");
        assertRefused(() -> Settings.of(5, KNOCKOUT, KNOCKOUT), "stage.sequence");
    }

    @Test
    void aStageThatTheFieldCannotFillIsRefusedAtTheDraw() {
        assertRefused(() -> Fields.seeded(5, new Stage.RoundRobin(3, false)), "stage.tooManyGroups");
        assertRefused(() -> Fields.seeded(65, new Stage.RoundRobin(1, false)), "stage.groupTooLarge");
        assertThat(StageRules.of(new Stage.RoundRobin(2, false))
                        .fit(Settings.of(5, KNOCKOUT), 128)
                        .firstStage())
                .isEqualTo(new Stage.RoundRobin(2, false));
        assertRefused(() -> Fields.seeded(4, new Stage.Swiss(4)), "stage.tooManyRounds", 3);
        assertThat(Fields.seeded(5, new Stage.Swiss(5)).isDrawn()).isTrue();
        Settings groups =
                Settings.of(5, new Stage.RoundRobin(2, false), KNOCKOUT).with(Cut.byPlace(4, false, false));
        assertRefused(() -> Rounds.draw(Fields.entered(7, groups, 1)), "stage.badQualifiers", 4, 3);
    }

    @Test
    void automaticNumbersFollowTheField() {
        Settings swiss =
                Fields.seeded(16, new Stage.Swiss(Stage.AUTOMATIC), KNOCKOUT).settings();
        assertThat(swiss.firstStage()).isEqualTo(new Stage.Swiss(4));
        assertThat(swiss.cut().qualifiers()).isEqualTo(4);
        assertThat(Fields.seeded(13, new Stage.RoundRobin(Stage.AUTOMATIC, false))
                        .settings()
                        .firstStage())
                .isEqualTo(new Stage.RoundRobin(3, false));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aFormatIsFoundByItsNameAndByItsSettings(Format format) {
        assertThat(Format.named(" " + format.id()))
                .isEqualTo(Format.of(format.settings(5)))
                .isEqualTo(format);
        assertRefused(() -> Format.named("ladder"), "format.unknown", "ladder");
    }

    @Test
    void onlyTheClubNightDoesWithoutFederationRules() {
        assertThat(Preset.values())
                .filteredOn(Preset::hasFederationRules)
                .containsExactly(Preset.LEAGUE, Preset.WEEKEND_OPEN);
    }

    private static Tournament change(Tournament tournament, Stage... stages) {
        return Setup.change(tournament, tournament.settings().withStages(List.of(stages)));
    }
}
