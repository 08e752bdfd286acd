package org.videau.app.event;

import java.util.ArrayList;
import java.util.List;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;

/** Keeps what the organiser chose apart from the numbers that a draw filled in. */
final class PlannedSettings {
    private PlannedSettings() {}

    /** Takes over what a change after the draw has changed. The lengths of single rounds belong to that draw. */
    static Settings following(Settings planned, Settings before, Settings after) {
        List<Stage> stages = new ArrayList<>(after.stages());
        for (int index = 0;
                index
                        < Math.min(
                                stages.size(),
                                Math.min(
                                        before.stages().size(), planned.stages().size()));
                index++) {
            if (stages.get(index).equals(before.stages().get(index))) {
                stages.set(index, planned.stages().get(index));
            }
        }
        int qualifiers = (before.cut().qualifiers() == after.cut().qualifiers() ? planned : after)
                .cut()
                .qualifiers();
        return after.withStages(stages)
                .with(after.cut().withQualifiers(qualifiers))
                .with(after.lengths().withRoundsOf(planned.lengths()));
    }
}
