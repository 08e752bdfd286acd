package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.terms.TermsReader;

/** Reads a format's name and a table of tournament options. */
final class TournamentTable {
    private TournamentTable() {}

    /** By its name on the command line, or on screen in either language. */
    static Settings format(String name) {
        return named(name).settings(MatchOptions.DEFAULT_LENGTH);
    }

    private static Format named(String name) {
        return Arrays.stream(Format.values())
                .filter(format -> isCalled(format.label(), name) || format.id().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "format.unknown",
                        name,
                        Arrays.stream(Format.values())
                                .map(format -> say(format.label().in(Locale.FRENCH), format.id()))
                                .collect(joining(", "))));
    }

    static Settings read(Settings usual, OptionTable rows) {
        List<Stage> stages = new ArrayList<>(usual.stages());
        rows.takeNumber("rondes", "rounds").ifPresent(rounds -> stages.set(0, new Stage.Swiss(rounds)));
        rows.takeNumber("vies", "lives").ifPresent(lives -> stages.set(0, new Stage.SwissLives(lives)));
        rows.takeNumber("poules", "groups").ifPresent(groups -> stages.set(0, new Stage.RoundRobin(groups, false)));
        rows.takeNumber("dernier tour reversé", "last round that drops")
                .ifPresent(round -> stages.set(
                        stages.size() - 1,
                        Stage.Consolation.of(
                                round == 1 ? Intake.FIRST_MATCH : new Intake(round),
                                usual.bracket().orElse(null) instanceof Stage.Consolation consolation
                                        && consolation.lastChance())));
        rows.takeSwitch("seconde finale", "second final")
                .ifPresent(on -> stages.set(stages.size() - 1, new Stage.DoubleElimination(on)));
        Settings settings = usual.withStages(stages)
                .with(Cut.byPlace(
                        rows.takeNumber("qualifiés", "qualifiers").orElse(Stage.AUTOMATIC),
                        rows.takeSwitch("barrage", "play-off").orElse(false),
                        false))
                .with(rows.takeNumber("longueur", "length").map(Lengths::all).orElse(usual.lengths()))
                .withTieBreaks(rows.take("départages", "tie-breaks")
                        .map(list -> Hall.names(list).stream()
                                .map(TournamentTable::tieBreak)
                                .toList())
                        .orElse(usual.tieBreaks()));
        List<Integer> points = rows.takeNumbers("barème", "points", 4).orElse(List.of(1, 0, 0, 0));
        boolean byDifference = rows.takeSwitch("différence", "difference").orElse(false);
        Map<String, String> terms = terms(rows);
        rows.requireAllTaken();
        return TermsReader.amend(
                settings.with(
                        new TablePoints(points.get(0), points.get(1), points.get(2), points.get(3), byDifference)),
                terms);
    }

    /** The rows that say what a format's file says. */
    private static Map<String, String> terms(OptionTable rows) {
        Map<String, String> terms = new HashMap<>();
        rows.take("tableau", "bracket")
                .ifPresent(name -> terms.put("bracket", named(name).id()));
        rows.take("victoires", "wins").ifPresent(wins -> terms.put("wins", wins));
        rows.take("défaites", "losses").ifPresent(losses -> terms.put("losses", losses));
        rows.takeSwitch("les autres jouent", "the rest play on").ifPresent(on -> terms.put("rest", on.toString()));
        rows.take("deuxième tableau", "second bracket").ifPresent(line -> terms.put("second", line));
        rows.take("survivants", "survivors").ifPresent(each -> terms.put("survivors", each));
        rows.take("la consolante prend", "the consolation takes").ifPresent(who -> terms.put("intake", intake(who)));
        rows.take("la dernière chance prend", "the last chance takes")
                .ifPresent(who -> terms.put("lastChanceIntake", intake(who)));
        rows.take("la dernière chance prend au principal", "the last chance takes from the main")
                .ifPresent(who -> terms.put("lastChanceFromMain", intake(who)));
        for (Flight flight : Flight.values()) {
            String key = flight.name().toLowerCase(Locale.ROOT).replace('_', '-');
            rows.takeOf(flight.label(), "nom", "name").ifPresent(name -> terms.put(key + ".name", name));
            rows.takeOf(flight.label(), "longueur", "length").ifPresent(length -> terms.put(key + ".length", length));
            rows.takeOf(flight.label(), "depuis la finale", "from the final")
                    .ifPresent(lengths -> terms.put(key + ".fromFinal", lengths));
        }
        return terms;
    }

    private static String intake(String who) {
        return switch (Names.fold(who)) {
            case "personne", "nobody" -> Intake.NOBODY.toString();
            case "premier match", "first match" -> Intake.FIRST_MATCH.toString();
            case "tous" -> Intake.ALL.toString();
            default -> who;
        };
    }

    private static TieBreak tieBreak(String name) {
        return Arrays.stream(TieBreak.values())
                .filter(tieBreak -> isCalled(tieBreak.label(), name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        say("Aucun départage ne s'appelle \"", "There is no tie-break called \"") + name + "\"."));
    }

    static boolean isCalled(Message label, String name) {
        return Stream.of(Locale.FRENCH, Locale.ENGLISH)
                .anyMatch(language -> Names.fold(label.in(language)).equals(Names.fold(name)));
    }
}
