package org.videau.rules.tournament.terms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.TieBreak;

/** Puts settings into terms, leaving out what is usual. Each value is a text, a number, a boolean or a list of those. */
public final class TermsWriter {
    private final Map<String, Object> terms = new LinkedHashMap<>();

    private TermsWriter() {}

    /** Teams belong to an event and single rounds to its draw, so neither is a term of its format. */
    public static Map<String, Object> of(Settings settings) {
        TermsWriter writer = new TermsWriter();
        writer.write(settings);
        return writer.terms;
    }

    private void write(Settings settings) {
        Format format = Format.of(settings);
        Settings usual = format.settings(settings.lengths().usual());
        terms.put("format", format.id());
        terms.put("matchLength", settings.lengths().usual());
        if (settings.hasCut()) {
            write(settings.cut());
            put("bracket", Format.of(settings.bracket().orElseThrow()).id(), Format.KNOCKOUT.id());
        }
        settings.stages().forEach(stage -> write(stage, usual, settings.cut()));
        for (Flight flight : settings.flights()) {
            String prefix = Terms.word(flight) + ".";
            put(prefix + "length", settings.lengths().flights().getOrDefault(flight, 0), 0);
            put(prefix + "name", settings.names().getOrDefault(flight, ""), "");
            put(prefix + "fromFinal", settings.lengths().fromFinal(flight), List.of());
        }
        put("crowded", settings.lengths().crowded(), 0);
        put(
                "play-off.length",
                settings.lengths()
                        .flights()
                        .getOrDefault(Flight.PLAY_OFF, settings.lengths().usual()),
                1);
        if (!(settings.firstStage() instanceof Stage.Bracket)) {
            put("tieBreaks", words(settings.tieBreaks()), words(usual.tieBreaks()));
            put("points", figures(settings.points()), figures(TablePoints.USUAL));
            put("byDifference", settings.points().byDifference(), false);
        }
        put(
                "seeding",
                Terms.word(settings.draw().seeding()),
                Terms.word(usual.draw().seeding()));
        put("clubsApart", settings.draw().clubsApart(), false);
        put("automaticRounds", settings.automaticRounds(), false);
    }

    private void write(Cut cut) {
        put("qualifiers", cut.qualifiers(), Stage.AUTOMATIC);
        put("playOff", cut.playOff(), false);
        put("wins", cut.wins(), 0);
        put("rest", cut.restToConsolation(), false);
        put("second", cut.second(), 0);
    }

    private void write(Stage stage, Settings usual, Cut cut) {
        if (stage instanceof Stage.Knockout knockout) {
            put("thirdPlace", knockout.thirdPlace(), false);
        } else if (stage instanceof Stage.DoubleElimination twice) {
            put("secondFinal", twice.secondFinal(), true);
        } else if (stage instanceof Stage.Merging merging) {
            terms.put("survivors", merging.survivors());
            merging.below()
                    .ifPresent(below -> terms.put("below", Format.of(below).id()));
        } else if (stage instanceof Stage.RoundRobin robin) {
            int usualGroups = ((Stage.RoundRobin) usual.firstStage()).groups();
            put(
                    "groups",
                    robin.groups() == Stage.AUTOMATIC ? Terms.AUTOMATIC : robin.groups(),
                    usualGroups == Stage.AUTOMATIC ? Terms.AUTOMATIC : usualGroups);
            put("returnMatches", robin.returnMatches(), false);
        } else if (stage instanceof Stage.Swiss swiss && swiss.rounds() != Stage.AUTOMATIC) {
            terms.put(cut.isByWins() ? "losses" : "rounds", cut.isByWins() ? cut.lossesIn(swiss) : swiss.rounds());
        } else if (stage instanceof Stage.SwissLives lives) {
            terms.put("lives", lives.lives());
        }
        if (stage instanceof Stage.Bracket bracket) {
            bracket.below().ifPresent(this::write);
        }
    }

    private void write(Stage.Consolation below) {
        put("intake", below.intake().toString(), Intake.USUAL.toString());
        put("lastChanceIntake", below.lastChanceIntake().toString(), Intake.USUAL.toString());
        put("lastChanceFromMain", below.lastChanceFromMain().toString(), Intake.USUAL.toString());
    }

    private void put(String key, Object value, Object usual) {
        if (!value.equals(usual)) {
            terms.put(key, value);
        }
    }

    private static List<String> words(List<TieBreak> tieBreaks) {
        return tieBreaks.stream().map(Terms::word).toList();
    }

    private static List<Integer> figures(TablePoints points) {
        return List.of(points.win(), points.draw(), points.loss(), points.forfeit());
    }
}
