package org.videau.rules.tournament;

import java.util.List;

/** Everything that the director chooses. */
public record Settings(List<Stage> stages, DrawRules draw, Lengths lengths) {

    public Settings {
        stages = List.copyOf(stages);
    }

    public static Settings of(int length, Stage... stages) {
        return new Settings(List.of(stages), DrawRules.RANDOM, Lengths.all(length));
    }

    public Settings with(DrawRules next) {
        return new Settings(stages, next, lengths);
    }

    public Settings with(Lengths next) {
        return new Settings(stages, draw, next);
    }
}
