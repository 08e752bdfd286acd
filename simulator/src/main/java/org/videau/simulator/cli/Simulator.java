package org.videau.simulator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.videau.rules.RefusedException;
import org.videau.simulator.program.ProgramException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit 0: all is well; 1: a finding; 2: bad usage or unreadable input. */
@Command(
        name = "videau-sim",
        description = "Checks the rules of backgammon, and the fairness of dice and formats, by playing in bulk.",
        mixinStandardHelpOptions = true,
        resourceBundle = "org.videau.simulator.version",
        version = "Videau ${bundle:number}",
        scope = ScopeType.INHERIT,
        showDefaultValues = true,
        subcommands = {
            PlaysCommand.class,
            VerifyCommand.class,
            ConformCommand.class,
            SimulateCommand.class,
            DuelCommand.class,
            HintCommand.class,
            EvaluateCommand.class,
            RolloutCommand.class,
            ReplayCommand.class,
            AnalyseCommand.class,
            TournamentCommand.class,
            CompareCommand.class,
            LeagueCommand.class,
            DiceCommand.class,
            CheckDiceCommand.class,
            TrainCommand.class,
            EquitiesCommand.class
        })
public final class Simulator {
    static final int OK = 0;
    static final int FINDING = 1;
    static final int BAD_INPUT = 2;

    private final Watch watch;

    private Simulator(Watch watch) {
        this.watch = watch;
    }

    public static void main(String[] arguments) {
        Watch watch = new Watch();
        Runtime.getRuntime().addShutdownHook(new Thread(watch::interrupt));
        int exitCode;
        try {
            // Not System.out, which would hide a failed write.
            exitCode = run(
                    watch,
                    new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                    new PrintWriter(System.err, true, UTF_8),
                    arguments);
        } finally {
            watch.reported();
        }
        System.exit(exitCode);
    }

    Watch watch() {
        return watch;
    }

    static int run(Watch watch, PrintWriter out, PrintWriter err, String... arguments) {
        int exitCode = new CommandLine(new Simulator(watch))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, InputFile::named)
                .registerConverter(Charset.class, EncodingOption::named)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, ignored) -> refuse(err, problem.getMessage() + " (see --help)"))
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof BadInputException
                            || problem instanceof RefusedException
                            || problem instanceof ProgramException) {
                        return refuse(err, String.valueOf(problem.getMessage()));
                    }
                    throw problem;
                })
                .execute(arguments);
        if (out.checkError()) {
            return refuse(err, "standard output could not be written.");
        }
        if (watch.progress().isCancelled()) {
            err.println("videau-sim: stopped early; the report covers what was played.");
        }
        return exitCode;
    }

    static int refuse(PrintWriter err, String reason) {
        err.println("videau-sim: " + reason.replaceAll("\\R", " "));
        return BAD_INPUT;
    }
}
