package org.videau.app.journey;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** Invented names. */
public final class Crowd {
    private static final List<String> FIRST = List.of(
            "Zoé", "Loïc", "Hélène", "Gaspard", "Inès", "Théo", "Maëlle", "Étienne", "Chloé", "Noël", "Anaïs", "Jérôme",
            "Léa");
    private static final List<String> LAST = List.of(
            "Roux",
            "Marchand",
            "Le Goff",
            "Benali",
            "Nguyen",
            "Müller",
            "Peña",
            "Karam",
            "Saint-Léger",
            "Vidal",
            "Ferrand");

    private Crowd() {}

    /** One a line; all different, up to 143. */
    public static String names(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> FIRST.get(index % FIRST.size()) + " " + LAST.get(index % LAST.size()))
                .collect(joining("\n"));
    }
}
