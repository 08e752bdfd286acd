package org.videau.rules.tournament;

/** The three events that clubs run most. */
public enum Preset {
    CLUB_NIGHT,
    LEAGUE,
    WEEKEND_OPEN;

    public boolean hasFederationRules() {
        return this != CLUB_NIGHT;
    }

    public Settings settings() {
        return switch (this) {
            case CLUB_NIGHT ->
                Format.CONSOLATION
                        .settings(5)
                        .with(Lengths.all(5).with(Flight.CONSOLATION, 3).whenCrowded(3));
            case LEAGUE -> Format.ROUND_ROBIN.settings(11);
            case WEEKEND_OPEN ->
                Settings.of(11, new Stage.Swiss(5), Stage.Consolation.of(Intake.USUAL, true))
                        .with(Cut.byPlace(Stage.AUTOMATIC, false, true))
                        .with(Lengths.all(11)
                                .with(Flight.SWISS, 7)
                                .with(Flight.CONSOLATION, 7)
                                .with(Flight.LAST_CHANCE, 5));
        };
    }
}
