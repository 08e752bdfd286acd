package org.videau.simulator.cli;

import org.videau.rules.match.Match;
import org.videau.rules.match.OptionsBuilder;
import org.videau.rules.notation.Snapshot;
import picocli.CommandLine.Option;

/** The options of a game that a position's ID does not hold, or that are not read from it. */
final class PlayOptions {
    @Option(names = "--no-cube", description = "The game has no cube.")
    private boolean noCube;

    @Option(names = "--no-gammons", description = "Gammons count as single games.")
    private boolean noGammons;

    @Option(names = "--beavers", description = "Beavers are allowed, in an unlimited session.")
    private boolean beavers;

    @Option(names = "--cube-limit", description = "The most that the cube may reach, or 0 for no limit.")
    private int cubeLimit;

    Match matchAt(Snapshot moment) {
        return moment.beforeRolling().toMatch(options -> {
            OptionsBuilder next =
                    options.gammons(!noGammons).cubeLimit(cubeLimit).beaver(beavers || (moment.beaver() && !noCube));
            if (noCube) {
                next = next.cube(false).crawford(false).crawfordPlayed(false);
            }
            return noCube || noGammons ? next.jacoby(false) : next;
        });
    }
}
