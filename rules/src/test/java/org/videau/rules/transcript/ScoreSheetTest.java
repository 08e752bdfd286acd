package org.videau.rules.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Side;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;

class ScoreSheetTest {
    private static ScoreSheet typed(String... lines) {
        ScoreSheet sheet = new ScoreSheet(MatchOptions.match(3).build(), List.of());
        for (String keys : lines) {
            sheet = sheet.inserting(
                    sheet.lines().size(),
                    read(sheet, sheet.lines().size(), keys).line());
        }
        return sheet;
    }

    private static Shorthand read(ScoreSheet sheet, int place, String keys) {
        return Shorthand.read(
                keys,
                SheetLine.begun(sheet.states().get(place), Side.WHITE),
                rolled -> rolled.game().turn().orElseThrow().legalPlays());
    }

    @Test
    void playsCubeActionsAnIllegalPlayAndResignationsMakeATranscript() {
        ScoreSheet sheet = typed("31 8/5 6/5", "42! 8/4 6/3", "d", "t", "65 24/13", "21 r1", "61 13/7 8/7", "W3");
        Replay replay = Replay.of(
                Transcript.parse(Replay.of(sheet.transcript("Ann", "Bob")).toMat()));

        assertThat(sheet.isComplete()).isTrue();
        assertThat(replay.score()).isEqualTo(new Score(2, 3));
        assertThat(replay.findings()).hasSize(1);
        assertThat(replay.toMat())
                .containsSubsequence("42: 8/4 6/3", "Doubles => 2", "Takes", "21:", "Wins 2", "Wins 3");
    }

    @Test
    void theStoredFormStaysReadable() {
        String stored =
                "WHITE plays 31 8/5 6/5\nRED misplays 42 \nWHITE DOUBLE\nRED TAKE\nWHITE resigns GAMMON 21\nRED resigns SINGLE ";
        ScoreSheet sheet = ScoreSheet.parse(MatchOptions.match(7).build(), stored);

        assertThat(sheet.states().get(6).score()).isEqualTo(new Score(1, 4));
        assertThat(sheet.text()).isEqualTo(stored);
    }

    @Test
    void movesNarrowThePlaysAndANumberPicksOne() {
        Shorthand all = read(typed(), 0, "31");

        assertThat(all.choices()).hasSize(16);
        assertThat(read(typed(), 0, "3112").line()).isEqualTo(all.choices().get(11));
        assertThat(read(typed(), 0, "31 8/5").choices()).hasSize(4);
        assertThat(read(typed(), 0, "31 6/5 8/5").choices()).hasSize(1);
        assertRefused(() -> read(typed(), 0, "3117"), "sheet.noSuchPlay", 17, 16);
        assertRefused(() -> read(typed(), 0, "31 8/2"), "move.wrongDistance");
        assertRefused(() -> read(typed(), 0, "31! 7/4"), "sheet.impossible");
        assertRefused(() -> read(typed(), 0, "71"), "sheet.unreadable");
    }

    @Test
    void aCorrectionKeepsWhatFollowsAndStopsAtTheFirstLineThatNoLongerFits() {
        ScoreSheet slipped = typed("31 24/20", "42 8/4 6/4", "65 24/13", "61 13/7 8/7", "51 20/14", "21 13/10");
        ScoreSheet mended =
                slipped.without(0).inserting(0, read(slipped, 0, "31 8/5 6/5").line());

        assertThat(mended.lines().subList(1, 6)).isEqualTo(slipped.lines().subList(1, 6));
        assertThat(mended.states()).hasSize(5);
        assertThat(mended.without(4)
                        .inserting(4, read(mended, 4, "51 13/8 6/5").line())
                        .states())
                .hasSize(7);
    }
}
