package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.eval.Search;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "evaluate",
        description = "Gives the cubeless equity of each position of a table, in points, for the side on roll.")
final class EvaluateCommand implements Callable<Integer> {
    @Option(
            names = "--batch",
            required = true,
            paramLabel = "FILE",
            description = "A TSV file with a header, and a position first.")
    private @Nullable Path batch;

    @Option(names = "--plies", description = "Rolls to look ahead, from 0 to " + Search.MOST_PLIES + ".")
    private int plies = Adviser.FULL_DEPTH;

    @Mixin
    private final EncodingOption encoding = new EncodingOption();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--plies", plies, 0, Search.MOST_PLIES);
        PositionBatch.answer(
                requireNonNull(batch),
                encoding,
                output,
                HintCommand::requireUnfinished,
                moment -> String.format(
                        Locale.ROOT,
                        "%.5f",
                        Adviser.current()
                                .outlook(moment.position(), moment.onRoll(), Situation.CUBELESS, plies)
                                .endings()
                                .equity()));
        return Simulator.OK;
    }
}
