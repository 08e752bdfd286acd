package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** Changes a copy of some weights, one example at a time. Not thread-safe. */
public final class Learner {
    /** A play that gives up this much equity should be shortlisted e times less readily than the best. */
    private static final float TEMPERATURE = 0.02f;

    /** A play that the shortlist already judges this well teaches it nothing. */
    private static final float NEGLIGIBLE = 0.002f;

    private final Adam contact;
    private final Adam race;
    private final Adam shortlist;
    private final Evaluator contactOpinion;
    private final Evaluator raceOpinion;
    private final Board board = new Board(Position.START, WHITE);
    private final Board after = new Board(Position.START, WHITE);
    private final float[] errors = new float[Endings.COUNT];
    private final float[] scoreError = new float[1];

    public Learner(Weights start) {
        contact = new Adam(start.contact.towards(start.contact, 0), 256);
        race = new Adam(start.race.towards(start.race, 0), 128);
        shortlist = new Adam(start.shortlist.towards(start.shortlist, 0), 64);
        contactOpinion = new NetworkEvaluator(contact.pass);
        raceOpinion = new NetworkEvaluator(race.pass);
    }

    /** Moves the opinion of a position towards these chances, by cross-entropy. Returns how far its equity was from theirs. */
    public double learnChances(Position position, Side onRoll, Endings wanted, double rate) {
        board.reset(position, onRoll);
        boolean isRace = Points.isRace(board);
        (isRace ? raceOpinion : contactOpinion).evaluate(board, errors);
        double miss = Math.abs(Endings.of(errors).equity() - wanted.equity());
        Signals.addRow(wanted.toArray(), -1, errors);
        Adam learner = isRace ? race : contact;
        learner.blame(errors);
        learner.endExample(rate);
        return miss;
    }

    /** Moves the shortlist towards the plays of a roll that have the most equity. They are numbered as a {@link Board} does. */
    public void learnPlays(Position position, Side onRoll, Roll roll, float[] equities, double rate) {
        board.reset(position, onRoll);
        int plays = board.roll(roll.first(), roll.second());
        float[] wanted = new float[plays];
        float[] guessed = new float[plays];
        for (int play = 0; play < plays; play++) {
            wanted[play] = equities[play] / TEMPERATURE;
            guessed[play] = score(play);
        }
        Softmax.apply(wanted, plays);
        Softmax.apply(guessed, plays);
        for (int play = 0; play < plays; play++) {
            scoreError[0] = guessed[play] - wanted[play];
            if (Math.abs(scoreError[0]) > NEGLIGIBLE) {
                score(play);
                shortlist.blame(scoreError);
            }
        }
        shortlist.endExample(rate);
    }

    private float score(int play) {
        Signals inputs = shortlist.pass.into(0);
        after.follow(board, play);
        inputs.clear();
        ShortlistInputs.before(board, inputs);
        ShortlistInputs.after(board, after, inputs);
        return shortlist.pass.run()[0];
    }

    /** Earlier weights, moved a share of the way to what has been learnt. Such an average plays better than either. */
    public Weights blendedInto(Weights earlier, float share, long games) {
        return new Weights(
                earlier.contact.towards(contact.network, share),
                earlier.race.towards(race.network, share),
                earlier.shortlist.towards(shortlist.network, share),
                games);
    }
}
