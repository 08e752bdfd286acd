package org.videau.simulator.conform;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.program.WireBoard;

/** The questions: first those that are built for a rule, and then random ones. */
final class Probes {
    /** White's checkers, then Red's, both by White's numbers: 25 is White's bar and 0 is Red's. Each is asked with every roll. */
    private static final List<String> BUILT = List.of(
            // The start, open play, a high stack, and blots to hit on the way.
            "24x2 13x5 8x3 6x5 / 1x2 12x5 17x3 19x5",
            "20 14 / 2",
            "13x2 10x5 8x6 / 2",
            "13x2 / 12 10 9 7 4",
            // Blocks: landing, touching down, and dice that cannot be played.
            "20 / 19x2 17x3 15x2",
            "24 / 23x2 22x2 21x2 20x2 19x2 18x2",
            "24 / 13x2 14x2 15x2 16x2 17x2",
            "24 8 / 18x2 20x2 4x2 2x2",
            "18 9 / 12x2 13x2 14x2 3x2 4x2",
            "19 / 14x2 15x2 16x2 17x2 18x2",
            "6 / 1x2",
            // The bar.
            "25 13x2 / 24x2 22x2 20 19x2",
            "25x2 21 8 / 23x2 20x2 19",
            "25 6x2 / 24x2 23x2 22x2 21x2 20x2 19x2",
            "25 / 14x2 15x2 16x2 17x2 18x2 0",
            // Bearing off: one still outside, gaps, contact, and after a hit.
            "7 6x5 4x5 2x4 / 19x2",
            "9 8 6x5 3x4 1x4 / 19x2",
            "6x3 5x3 4x3 3x2 2x2 1x2 / 19x2",
            "5 3x2 1 / 20",
            "6x2 4 / 1x2 2 0",
            "25 3x2 1x2 / 19x2 22",
            "14 4x2 2x2 / 19x2",
            // The last checkers.
            "3 / 19x2",
            "2 1 / 19x15");

    private Probes() {}

    static List<Probe> built() {
        List<Probe> probes = new ArrayList<>();
        for (String written : BUILT) {
            Position position = parse(written);
            Roll.distinct().stream()
                    .flatMap(roll -> Stream.of(roll, new Roll(roll.low(), roll.high())))
                    .distinct()
                    .forEach(roll -> probes.add(new Probe(position, roll)));
        }
        // The loser's last checker on each point and the bar, with and without one borne off.
        for (int last = 0; last < 24; last++) {
            for (String rest : List.of(" 24x14", " 24x13")) {
                probes.add(new Probe(parse(" / " + last + rest), Optional.empty()));
            }
        }
        Stream.of("1 / 24x15", "25 / 24x15", "24 / 1x15", "6x15 / 24")
                .forEach(unfinished -> probes.add(new Probe(parse(unfinished), Optional.empty())));
        return probes;
    }

    private static Position parse(String written) {
        int[] cells = new int[WireBoard.SIZE];
        int sign = 1;
        for (String word : written.strip().split(" ")) {
            if (word.equals("/")) {
                sign = -1;
            } else {
                String[] pointAndCount = (word + "x1").split("x", -1);
                cells[Integer.parseInt(pointAndCount[0])] += sign * Integer.parseInt(pointAndCount[1]);
            }
        }
        return position(cells);
    }

    /** A third come from random games. The rest are scattered, which reaches rare cases sooner. */
    static Probe random(SeededRandom random) {
        if (random.below(20) == 0) {
            return new Probe(scattered(random, random.below(4) == 0 ? 1 : 0), Optional.empty());
        }
        return new Probe(
                random.below(3) == 0 ? played(random) : scattered(random, 1 + random.below(Position.CHECKERS)),
                random.roll());
    }

    private static Position played(SeededRandom random) {
        Position position = Position.START;
        for (int turns = random.below(50); turns > 0; turns--) {
            Position next =
                    random.pick(LegalPlays.of(position, WHITE, random.roll())).result();
            next = next.hasBorneOffAll(WHITE)
                    ? next
                    : random.pick(LegalPlays.of(next, RED, random.roll())).result();
            if (next.hasAWinner()) {
                break;
            }
            position = next;
        }
        return position;
    }

    private static Position scattered(SeededRandom random, int own) {
        int[] cells = new int[WireBoard.SIZE];
        int reach = random.pick(List.of(4, 6, 6, 7, 9, 24, 24, 24));
        int left = own;
        while (left > 0) {
            int stack = Math.min(left, 1 + random.below(5));
            int point = random.below(12) == 0 ? Position.BAR : 1 + random.below(reach);
            cells[point] += stack;
            left -= stack;
        }
        // Those who stand just ahead are the ones that matter.
        int ahead = cells[Position.BAR] > 0 || own == 0 ? Position.POINTS : reach;
        left = random.below(2) == 0 ? Position.CHECKERS : 1 + random.below(Position.CHECKERS);
        while (left > 0) {
            int stack = Math.min(left, random.pick(List.of(1, 2, 2, 2, 3)));
            int point = random.below(4) == 0
                    ? random.below(Position.BAR)
                    : Math.max(0, ahead - random.below(own == 0 ? Position.POINTS : 12));
            // A winner needs a point to have borne off from.
            if (cells[point] <= 0 && (own > 0 || point != 3)) {
                cells[point] -= stack;
                left -= stack;
            }
        }
        return position(cells);
    }

    private static Position position(int[] cells) {
        return new WireBoard(IntStream.of(cells).boxed().toList())
                .toPosition(WHITE)
                .orElseThrow();
    }
}
