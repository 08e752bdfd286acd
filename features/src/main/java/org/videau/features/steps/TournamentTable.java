package org.videau.features.steps;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.TieBreak;

/** Reads a format's name and a table of tournament options. */
final class TournamentTable {
    private TournamentTable() {}

    /** By its name on the command line, or on screen in either language. */
    static Settings format(String name) {
        return Arrays.stream(Format.values())
                .filter(format -> isCalled(format.label(), name) || format.id().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "format.unknown",
                        name,
                        Arrays.stream(Format.values())
                                .map(format -> say(format.label().in(Locale.FRENCH), format.id()))
                                .collect(joining(", "))))
                .settings(MatchOptions.DEFAULT_LENGTH);
    }

    static Settings read(Settings usual, OptionTable rows) {
        List<Stage> stages = new ArrayList<>(usual.stages());
        rows.takeNumber("rondes", "rounds").ifPresent(rounds -> stages.set(0, new Stage.Swiss(rounds)));
        rows.takeNumber("vies", "lives").ifPresent(lives -> stages.set(0, new Stage.SwissLives(lives)));
        rows.takeNumber("poules", "groups").ifPresent(groups -> stages.set(0, new Stage.RoundRobin(groups, false)));
        rows.takeNumber("dernier tour reversé", "last round that drops")
                .ifPresent(round -> stages.set(
                        stages.size() - 1,
                        new Stage.Consolation(
                                round,
                                usual.bracket().orElse(null) instanceof Stage.Consolation consolation
                                        && consolation.lastChance())));
        rows.takeSwitch("seconde finale", "second final")
                .ifPresent(on -> stages.set(stages.size() - 1, new Stage.DoubleElimination(on)));
        Settings settings = usual.withStages(stages)
                .with(new Cut(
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
        rows.requireAllTaken();
        return settings.with(new TablePoints(points.get(0), points.get(1), points.get(2), points.get(3), byDifference));
    }

    private static TieBreak tieBreak(String name) {
        return Arrays.stream(TieBreak.values())
                .filter(tieBreak -> isCalled(tieBreak.label(), name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        say("Aucun départage ne s'appelle \"", "There is no tie-break called \"") + name + "\"."));
    }

    private static boolean isCalled(Message label, String name) {
        return Stream.of(Locale.FRENCH, Locale.ENGLISH)
                .anyMatch(language -> Names.fold(label.in(language)).equals(Names.fold(name)));
    }
}
