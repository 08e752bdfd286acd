package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.event.EventPlay;

/** Prints one simulated tournament, a line a match, in playing order. */
final class Trace {
    private final Output output;
    private final long seed;
    private final Set<Integer> printed = new HashSet<>();

    Trace(Output output, long seed) {
        this.output = output;
        this.seed = seed;
    }

    void print(Tournament drawn) {
        if (!output.isJson()) {
            output.line("Seed " + seed);
        }
        printSettled(drawn);
        EventPlay.toTheEnd(drawn, SeededRandom.forItem(seed, -1), this::printSettled);
    }

    /** A rest in a group, or a second final that is not needed, takes nobody anywhere and is no bye. */
    private void printSettled(Tournament tournament) {
        for (Pairing pairing : tournament.pairings()) {
            boolean bye = pairing.state() == Pairing.State.BYE
                    && pairing.flight() != Flight.GROUP
                    && (pairing.flight() != Flight.FINAL
                            || tournament.settings().merges());
            if ((bye || pairing.state() == Pairing.State.DONE) && printed.add(pairing.id())) {
                List<Integer> players = pairing.entries();
                String flight = pairing.flight().name().toLowerCase(Locale.ROOT).replace('_', '-');
                Integer winner = pairing.winner() instanceof Slot.Filled filled ? filled.entry() : null;
                ObjectNode json = Output.object()
                        .put("flight", flight)
                        .put("round", pairing.round().number())
                        .put("a", players.get(0))
                        .put("b", bye ? null : players.get(1))
                        .put("winner", winner)
                        .put("seed", seed);
                output.print(
                        json,
                        () -> "%-14s round %-2s %s"
                                .formatted(
                                        flight,
                                        pairing.round().number(),
                                        bye
                                                ? winner + " has a bye"
                                                : players.get(0) + " v " + players.get(1) + ": "
                                                        + (winner == null ? "drawn" : winner + " wins")));
            }
        }
    }
}
