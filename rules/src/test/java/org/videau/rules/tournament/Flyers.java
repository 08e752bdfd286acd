package org.videau.rules.tournament;

import static java.util.stream.Collectors.toMap;

import java.util.stream.Stream;
import org.videau.rules.tournament.terms.TermsReader;

/** Every wiring that a flyer can ask for, in the terms of a format file. */
public final class Flyers {
    private Flyers() {}

    public static Stream<Settings> all() {
        return Stream.of(
                        "format=consolation intake=first-match",
                        "format=last-chance intake=first-match lastChanceIntake=first-match lastChanceFromMain=all",
                        "format=last-chance intake=1 lastChanceIntake=all lastChanceFromMain=3 main.fromFinal=9,7",
                        "format=last-chance intake=none lastChanceFromMain=first-match",
                        "format=swiss-knockout bracket=last-chance rest=true intake=none lastChanceFromMain=1",
                        "format=swiss-knockout wins=3 rest=true main.name=Or consolation.name=Argent",
                        "format=swiss-knockout wins=3 losses=2 rest=true second=2 bracket=consolation intake=first-match",
                        "format=swiss-knockout wins=2 losses=4 bracket=merging survivors=2",
                        "format=groups-knockout qualifiers=2 rest=true second=1",
                        "format=merging survivors=8 final.fromFinal=11,9",
                        "format=merging survivors=2 below=last-chance lastChanceFromMain=all intake=first-match")
                .map(Flyers::of);
    }

    public static Settings of(String terms) {
        return TermsReader.read(Stream.of(terms.split(" "))
                .map(term -> term.split("="))
                .collect(toMap(term -> term[0], term -> term[1])));
    }
}
