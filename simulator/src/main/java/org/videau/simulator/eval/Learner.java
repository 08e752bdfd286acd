package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.stream.IntStream;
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

    private final List<Adam> judges;
    private final List<Evaluator> opinions;
    private final Adam shortlist;
    private final Board board = new Board(Position.START, WHITE);
    private final Board after = new Board(Position.START, WHITE);
    private final ShortlistInputs terms = new ShortlistInputs();
    private final float[] errors = new float[Endings.COUNT];
    private final float[] scoreError = new float[1];

    public Learner(Weights start) {
        judges = start.judges.stream()
                .map(network -> new Adam(network.towards(network, 0), 256))
                .toList();
        opinions = judges.stream()
                .<Evaluator>map(judge -> new NetworkEvaluator(judge.pass))
                .toList();
        shortlist = new Adam(start.shortlist.towards(start.shortlist, 0), 64);
    }

    /** Moves the opinion of a position towards these chances, by cross-entropy. Returns how far its equity was from theirs. */
    public double learnChances(Position position, Side onRoll, Endings wanted, double rate) {
        board.reset(position, onRoll);
        Stage stage = Stage.of(board, 0);
        for (int blur : new int[] {-Stage.OVERLAP, Stage.OVERLAP}) {
            if (Stage.of(board, blur) != stage) {
                learn(Stage.of(board, blur), wanted, rate);
            }
        }
        return learn(stage, wanted, rate);
    }

    private double learn(Stage stage, Endings wanted, double rate) {
        opinions.get(stage.ordinal()).evaluate(board, errors);
        double miss = Math.abs(Endings.of(errors).equity() - wanted.equity());
        Signals.addRow(wanted.toArray(), -1, errors);
        judges.get(stage.ordinal()).blame(errors);
        judges.get(stage.ordinal()).endExample(rate);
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
        int favourite = 0;
        for (int play = 1; play < plays; play++) {
            favourite = guessed[play] > guessed[favourite] ? play : favourite;
        }
        // The errors must add up to nothing, or all the scores drift upwards for ever.
        float total = 0;
        for (int play = 0; play < plays; play++) {
            float error = guessed[play] - wanted[play];
            if (play != favourite && Math.abs(error) > NEGLIGIBLE) {
                blame(play, error);
                total += error;
            }
        }
        blame(favourite, -total);
        shortlist.endExample(rate);
    }

    private void blame(int play, float error) {
        score(play);
        scoreError[0] = error;
        shortlist.blame(scoreError);
    }

    private float score(int play) {
        Signals inputs = shortlist.pass.into(0);
        after.follow(board, play);
        inputs.clear();
        terms.before(board);
        terms.addTo(inputs);
        terms.after(board, after);
        terms.addTo(inputs);
        return shortlist.pass.run()[0];
    }

    /** Earlier weights, moved a share of the way to what has been learnt. Such an average plays better than either. */
    public Weights blendedInto(Weights earlier, float share, long games) {
        return new Weights(
                IntStream.range(0, judges.size())
                        .mapToObj(stage -> earlier.judges.get(stage).towards(judges.get(stage).network, share))
                        .toList(),
                earlier.shortlist.towards(shortlist.network, share),
                games);
    }
}
