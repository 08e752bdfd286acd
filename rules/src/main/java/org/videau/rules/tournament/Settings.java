package org.videau.rules.tournament;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;

/**
 * Everything that the director chooses.
 *
 * @param automaticRounds whether the next round, play-off or cut is made as soon as it is due, without the director
 * @param names of the flights that do not go by their usual one
 */
public record Settings(
        List<Stage> stages,
        Cut cut,
        DrawRules draw,
        Lengths lengths,
        List<TieBreak> tieBreaks,
        boolean automaticRounds,
        TablePoints points,
        Teams teams,
        Map<Flight, String> names) {
    private static final int LONGEST_NAME = 40;

    public Settings {
        names = Map.copyOf(names);
        if (names.values().stream().anyMatch(name -> name.isBlank() || name.length() > LONGEST_NAME)
                || names.values().stream().map(Names::fold).distinct().count() < names.size()) {
            throw new RefusedException("flight.badName", LONGEST_NAME);
        }
        stages = List.copyOf(stages);
        tieBreaks = tieBreaks.stream()
                .distinct()
                .sorted(comparing(tieBreak -> tieBreak == TieBreak.PLAY_OFF))
                .toList();
        boolean twoStages =
                stages.size() == 2 && canLeadToABracket(stages.get(0)) && stages.get(1) instanceof Stage.Bracket;
        if (stages.size() != 1 && !twoStages) {
            throw new RefusedException("stage.sequence");
        }
        if (twoStages
                && cut.isByWins()
                && !(stages.get(0) instanceof Stage.Swiss swiss
                        && (swiss.rounds() == Stage.AUTOMATIC || swiss.rounds() >= cut.wins()))) {
            throw new RefusedException("stage.tooFewRounds", cut.wins());
        }
    }

    public static Settings of(int length, Stage... stages) {
        List<TieBreak> usual = stages.length == 0 ? List.of() : usualTieBreaks(stages[0]);
        return new Settings(
                List.of(stages),
                Cut.AUTOMATIC,
                DrawRules.RANDOM,
                Lengths.all(length),
                usual,
                false,
                TablePoints.USUAL,
                Teams.NONE,
                Map.of());
    }

    private static boolean canLeadToABracket(Stage stage) {
        return switch (stage.kind()) {
            case ROUND_ROBIN, SWISS -> true;
            case KNOCKOUT, CONSOLATION, DOUBLE_ELIMINATION, MERGING, SWISS_LIVES -> false;
        };
    }

    private static List<TieBreak> usualTieBreaks(Stage stage) {
        return switch (stage.kind()) {
            case SWISS -> List.of(TieBreak.HEAD_TO_HEAD, TieBreak.BUCHHOLZ);
            case KNOCKOUT, CONSOLATION, DOUBLE_ELIMINATION, MERGING, ROUND_ROBIN, SWISS_LIVES ->
                List.of(TieBreak.HEAD_TO_HEAD);
        };
    }

    public Stage firstStage() {
        return stages.get(0);
    }

    public Optional<Stage.Bracket> bracket() {
        return stages.get(stages.size() - 1) instanceof Stage.Bracket bracket ? Optional.of(bracket) : Optional.empty();
    }

    public boolean hasCut() {
        return stages.size() == 2;
    }

    /** Those that the format has, whether or not a given field fills them. A play-off is none of them. */
    public List<Flight> flights() {
        return Stream.concat(
                        stages.stream().flatMap(stage -> stage.flights().stream()),
                        hasCut() ? cut.flights().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    public boolean merges() {
        return bracket().orElse(null) instanceof Stage.Merging;
    }

    /** What this tournament calls the flight. */
    public Message label(Flight flight) {
        String name = names.get(flight);
        return name != null
                ? Message.of("flight.named", name)
                : flight == Flight.FINAL && merges() ? Message.of("flight.merged") : flight.label();
    }

    public Settings withNames(Map<Flight, String> next) {
        return new Settings(stages, cut, draw, lengths, tieBreaks, automaticRounds, points, teams, next);
    }

    public Settings withStages(List<Stage> next) {
        return new Settings(next, cut, draw, lengths, tieBreaks, automaticRounds, points, teams, names);
    }

    public Settings with(Cut next) {
        return new Settings(stages, next, draw, lengths, tieBreaks, automaticRounds, points, teams, names);
    }

    public Settings with(DrawRules next) {
        return new Settings(stages, cut, next, lengths, tieBreaks, automaticRounds, points, teams, names);
    }

    public Settings with(Lengths next) {
        return new Settings(stages, cut, draw, next, tieBreaks, automaticRounds, points, teams, names);
    }

    public Settings withTieBreaks(List<TieBreak> next) {
        return new Settings(stages, cut, draw, lengths, next, automaticRounds, points, teams, names);
    }

    public Settings withAutomaticRounds(boolean automatic) {
        return new Settings(stages, cut, draw, lengths, tieBreaks, automatic, points, teams, names);
    }

    public Settings with(TablePoints next) {
        return new Settings(stages, cut, draw, lengths, tieBreaks, automaticRounds, next, teams, names);
    }

    public Settings with(Teams next) {
        return new Settings(stages, cut, draw, lengths, tieBreaks, automaticRounds, points, next, names);
    }

    public boolean isForTeams() {
        return teams.boards() > 0;
    }

    /** A bracket, a play-off and a Swiss with lives need a winner. */
    public boolean allowsADrawIn(Flight flight) {
        return isForTeams()
                && (flight == Flight.GROUP || (flight == Flight.SWISS && firstStage() instanceof Stage.Swiss));
    }
}
