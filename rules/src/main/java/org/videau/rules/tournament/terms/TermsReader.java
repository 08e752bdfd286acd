package org.videau.rules.tournament.terms;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.videau.rules.RefusedException;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.TieBreak;

/** Makes settings of terms. What is left out is as usual in that format. */
public final class TermsReader {
    private final Terms terms;

    private TermsReader(Map<String, String> written) {
        terms = new Terms(written);
    }

    public static Settings read(Map<String, String> written) {
        return new TermsReader(written).settings();
    }

    /** With those terms in place of their own. */
    public static Settings amend(Settings settings, Map<String, String> changes) {
        Map<String, String> all = new LinkedHashMap<>();
        TermsWriter.of(settings)
                .forEach((key, value) -> all.put(
                        key,
                        value instanceof List<?> items
                                ? items.stream().map(String::valueOf).collect(joining(","))
                                : value.toString()));
        if (changes.containsKey("wins")) {
            all.keySet().removeAll(List.of("qualifiers", "playOff"));
        }
        if (changes.containsKey("rounds")) {
            all.remove("losses");
        }
        all.putAll(changes);
        return read(all).with(settings.teams());
    }

    private Settings settings() {
        Settings usual = Format.named(terms.text("format").orElseThrow(() -> new RefusedException("terms.noFormat")))
                .settings(terms.number("matchLength", MatchOptions.DEFAULT_LENGTH));
        Cut cut = usual.hasCut() ? cut(usual.firstStage()) : Cut.AUTOMATIC;
        List<Stage> stages = new ArrayList<>(List.of(stage(usual.firstStage(), cut)));
        if (usual.hasCut()) {
            stages.add(stage(
                    terms.choice("bracket", Format.BRACKETS, Format::id, Format.KNOCKOUT)
                            .settings(1)
                            .firstStage(),
                    cut));
        }
        Settings settings = withFlights(withTable(usual.withStages(stages).with(cut)))
                .with(new DrawRules(
                        terms.choice(
                                "seeding", List.of(DrawRules.Seeding.values()), Terms::word, DrawRules.Seeding.RANDOM),
                        terms.flag("clubsApart", false)))
                .withAutomaticRounds(terms.flag("automaticRounds", false));
        terms.requireAllTaken();
        return settings;
    }

    private Cut cut(Stage first) {
        int wins = first instanceof Stage.Swiss ? terms.number("wins", 0) : 0;
        boolean rest = terms.flag("rest", false);
        return new Cut(
                wins > 0 ? Stage.AUTOMATIC : terms.numberOrAutomatic("qualifiers", Stage.AUTOMATIC),
                wins == 0 && terms.flag("playOff", false),
                rest,
                wins,
                rest ? terms.number("second", 0) : 0);
    }

    private Stage stage(Stage usual, Cut cut) {
        return switch (usual.kind()) {
            case KNOCKOUT -> new Stage.Knockout(terms.flag("thirdPlace", false));
            case CONSOLATION -> consolation(((Stage.Consolation) usual).lastChance());
            case DOUBLE_ELIMINATION -> new Stage.DoubleElimination(terms.flag("secondFinal", true));
            case MERGING -> {
                Format below = terms.choice("below", Format.BELOW_A_MERGE, Format::id, Format.KNOCKOUT);
                yield new Stage.Merging(
                        terms.number("survivors", Stage.Merging.USUAL_SURVIVORS),
                        below == Format.KNOCKOUT ? null : consolation(below == Format.LAST_CHANCE));
            }
            case ROUND_ROBIN ->
                new Stage.RoundRobin(
                        terms.numberOrAutomatic("groups", ((Stage.RoundRobin) usual).groups()),
                        terms.flag("returnMatches", false));
            case SWISS -> {
                int losses = cut.isByWins() ? terms.number("losses", 0) : 0;
                yield new Stage.Swiss(
                        losses > 0 ? cut.wins() + losses - 1 : terms.numberOrAutomatic("rounds", Stage.AUTOMATIC));
            }
            case SWISS_LIVES -> new Stage.SwissLives(terms.number("lives", ((Stage.SwissLives) usual).lives()));
        };
    }

    private Stage.Consolation consolation(boolean lastChance) {
        return lastChance
                ? new Stage.Consolation(
                        intake("intake"), true, intake("lastChanceIntake"), intake("lastChanceFromMain"))
                : Stage.Consolation.of(intake("intake"), false);
    }

    private Intake intake(String key) {
        return terms.text(key).map(Intake::named).orElse(Intake.USUAL);
    }

    private Settings withTable(Settings settings) {
        if (settings.firstStage() instanceof Stage.Bracket) {
            return settings;
        }
        List<Integer> given = terms.numbers("points");
        List<Integer> points = given.isEmpty() ? List.of(1, 0, 0, 0) : given;
        if (points.size() != 4) {
            throw new RefusedException("terms.points");
        }
        return settings.with(new TablePoints(
                        points.get(0), points.get(1), points.get(2), points.get(3), terms.flag("byDifference", false)))
                .withTieBreaks(terms.list("tieBreaks")
                        .map(words -> words.stream()
                                .map(word -> Terms.oneOf("tieBreaks", word, List.of(TieBreak.values()), Terms::word))
                                .toList())
                        .orElse(settings.tieBreaks()));
    }

    private Settings withFlights(Settings settings) {
        Lengths lengths = settings.lengths()
                .with(Flight.PLAY_OFF, terms.number("play-off.length", 1))
                .whenCrowded(terms.number("crowded", 0));
        Map<Flight, String> names = new HashMap<>();
        for (Flight flight : settings.flights()) {
            String prefix = Terms.word(flight) + ".";
            int own = terms.number(prefix + "length", 0);
            lengths = own == 0 ? lengths : lengths.with(flight, own);
            if (flight.isBracket()) {
                lengths = lengths.withFromFinal(flight, terms.numbers(prefix + "fromFinal"));
                terms.text(prefix + "name").ifPresent(name -> names.put(flight, name));
            }
        }
        return settings.withNames(names).with(lengths);
    }
}
