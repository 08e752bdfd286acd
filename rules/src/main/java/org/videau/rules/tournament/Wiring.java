package org.videau.rules.tournament;

import java.util.ArrayList;
import java.util.List;

/** A list of fixtures being extended. */
public final class Wiring {
    private final List<Fixture> fixtures;

    public Wiring(List<Fixture> existing) {
        fixtures = new ArrayList<>(existing);
    }

    /** Adds a fixture and returns its id. */
    public int add(Round round, int group, Feed a, Feed b) {
        fixtures.add(new Fixture(fixtures.size() + 1, round, group, a, b, Points.NONE, null));
        return fixtures.size();
    }

    public List<Fixture> fixtures() {
        return List.copyOf(fixtures);
    }
}
