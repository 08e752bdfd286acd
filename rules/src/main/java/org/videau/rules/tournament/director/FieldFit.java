package org.videau.rules.tournament.director;

import java.util.ArrayList;
import java.util.List;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;

/** Fills in the numbers left automatic, and refuses those that the field cannot meet. */
final class FieldFit {
    private static final int USUAL_GROUP_SIZE = 4;

    private FieldFit() {}

    static Settings of(Settings settings, int players) {
        List<Stage> stages = new ArrayList<>(settings.stages());
        int tables = 1;
        if (settings.firstStage() instanceof Stage.RoundRobin format) {
            tables = groups(format.groups(), players);
            stages.set(0, new Stage.RoundRobin(tables, format.returnMatches()));
        } else if (settings.firstStage() instanceof Stage.Swiss format) {
            stages.set(0, new Stage.Swiss(rounds(format.rounds(), players)));
        }
        Settings fitted = settings.withStages(stages);
        return settings.hasCut() ? fitted.with(cut(settings, players, tables)) : fitted;
    }

    private static int groups(int asked, int players) {
        int groups = asked == Stage.AUTOMATIC ? Math.max(1, players / USUAL_GROUP_SIZE) : asked;
        if (players < 2 * groups) {
            throw new RefusedException("stage.tooManyGroups", groups, players);
        }
        if (players > Stage.RoundRobin.MAX_GROUP_SIZE * groups) {
            throw new RefusedException("stage.groupTooLarge", Stage.RoundRobin.MAX_GROUP_SIZE, players);
        }
        return groups;
    }

    /** Automatically, enough rounds to leave at most one player unbeaten. An odd field has the bye as one more opponent. */
    private static int rounds(int asked, int players) {
        int most = players - 1 + players % 2;
        if (asked > most) {
            throw new RefusedException("stage.tooManyRounds", asked, players, most);
        }
        return asked == Stage.AUTOMATIC ? Integer.SIZE - Integer.numberOfLeadingZeros(players - 1) : asked;
    }

    /** Automatically, two from each group, or a power of two that is up to a third of a Swiss. */
    private static Cut cut(Settings settings, int players, int tables) {
        Cut cut = settings.cut();
        int usual = settings.firstStage() instanceof Stage.Swiss ? Math.max(2, Integer.highestOneBit(players / 3)) : 2;
        int qualifiers = cut.qualifiers() == Stage.AUTOMATIC ? usual : cut.qualifiers();
        if (qualifiers * tables < 2 || qualifiers > players / tables) {
            throw new RefusedException("stage.badQualifiers", qualifiers, players / tables);
        }
        return new Cut(qualifiers, cut.playOff(), cut.restToConsolation());
    }
}
