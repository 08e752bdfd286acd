package org.videau.simulator.event;

import org.videau.rules.dice.SeededRandom;
import org.videau.rules.schedule.Evening;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;

/** A match's time is a gamma variate: 8 minutes a point on average, and steadier the longer the match. */
record ChanceModel(SeededRandom random) implements Evening.Model {
    private static final int STAGES_PER_POINT = 2;

    @Override
    public double minutes(Tournament tournament, Pairing pairing) {
        double product = 1;
        for (int stage = STAGES_PER_POINT * tournament.length(pairing); stage > 0; stage--) {
            product *= random.fraction();
        }
        return Math.max(1, Math.rint(-Math.log(product) * Evening.MINUTES_PER_POINT / STAGES_PER_POINT));
    }

    @Override
    public int winner(Tournament tournament, Pairing pairing) {
        return EventPlay.winner(tournament, pairing, random);
    }
}
