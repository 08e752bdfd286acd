package org.videau.simulator.referee;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;

/** What the referee saw in a run. */
public final class Verdict {
    private final long[] tested = new long[Rule.values().length];
    private long games;
    private long turns;
    private long matches;
    private long matchGames;
    private long matchTurns;
    private long violations;
    private @Nullable Violation first;

    Verdict() {}

    public long games() {
        return games;
    }

    public long turns() {
        return turns;
    }

    public long matches() {
        return matches;
    }

    /** The games and turns of matches are counted apart from single games. */
    public long matchGames() {
        return matchGames;
    }

    public long matchTurns() {
        return matchTurns;
    }

    /** How many games or matches had a violation: refereeing a game stops at its first. */
    public long violations() {
        return violations;
    }

    /** The violation in the lowest-numbered game. */
    public Optional<Violation> firstViolation() {
        return Optional.ofNullable(first);
    }

    /** On how many occasions the rule allowed, forbade or settled something. */
    public long timesTested(Rule rule) {
        return tested[rule.ordinal()];
    }

    void gameStarted() {
        games++;
    }

    void tested(Rule rule) {
        tested[rule.ordinal()]++;
    }

    void matchStarted() {
        matches++;
    }

    void matchGameEnded() {
        matchGames++;
        tested(Rule.R22);
    }

    void matchTurnPlayed(Set<Rule> deciding) {
        matchTurns++;
        compared(deciding);
    }

    void turnPlayed(Set<Rule> deciding) {
        turns++;
        compared(deciding);
    }

    /** The checker count and the direction of play are part of every turn's comparison. */
    private void compared(Set<Rule> deciding) {
        tested(Rule.R01);
        tested(Rule.R03);
        deciding.forEach(this::tested);
    }

    void violated(Violation violation) {
        violations++;
        keepEarliest(violation);
    }

    /** Adds another run's counts to this one's. */
    public void add(Verdict other) {
        games += other.games;
        turns += other.turns;
        matches += other.matches;
        matchGames += other.matchGames;
        matchTurns += other.matchTurns;
        violations += other.violations;
        Arrays.setAll(tested, rule -> tested[rule] + other.tested[rule]);
        other.firstViolation().ifPresent(this::keepEarliest);
    }

    private void keepEarliest(Violation violation) {
        first = first == null || violation.game() < first.game() ? violation : first;
    }
}
