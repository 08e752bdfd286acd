package org.videau.rules.tournament.stage;

import java.util.List;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;

/** How many go from each table to the bracket. */
final class Qualifiers {
    private Qualifiers() {}

    /** The settings with their first stage fitted, and their cut if they have one. */
    static Settings fit(Settings settings, Stage fitted, int players, int tables, int usual) {
        if (!settings.hasCut()) {
            return settings.withStages(List.of(fitted));
        }
        Cut cut = settings.cut();
        int qualifiers = cut.qualifiers() == Stage.AUTOMATIC ? usual : cut.qualifiers();
        if (qualifiers * tables < 2 || qualifiers > players / tables) {
            throw new RefusedException("stage.badQualifiers", qualifiers, players / tables);
        }
        return settings.withStages(List.of(fitted, settings.stages().get(1))).with(cut.withQualifiers(qualifiers));
    }
}
