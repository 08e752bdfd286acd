package org.videau.app.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.standings.Standings;

/** A tournament's standings and matches as tables. A score takes two columns, since Excel would read 5-3 as a date. */
public final class Exports {
    private Exports() {}

    public static List<Spreadsheet> of(StoredTournament event, Locale locale) {
        List<List<Object>> standings = new ArrayList<>(List.of(
                headings(locale, "standings.rank", "field.name", "field.club", "standings.wins", "standings.losses")));
        Standings.of(event.tournament())
                .forEach(line -> standings.add(
                        List.of(line.rank(), line.entry().name(), line.entry().club(), line.wins(), line.losses())));
        List<List<Object>> matches = new ArrayList<>(List.of(headings(
                locale,
                "export.flight",
                "export.round",
                "setup.length",
                "export.playerA",
                "export.playerB",
                "export.scoreA",
                "export.scoreB",
                "standalone.winner",
                "export.remark")));
        event.tournament().pairings().stream()
                .filter(pairing -> pairing.entries().size() == 2)
                .forEach(pairing -> matches.add(match(event, pairing, locale)));
        return List.of(
                new Spreadsheet(LocalizedText.of("section.STANDINGS").in(locale), standings),
                new Spreadsheet(LocalizedText.of("export.matches").in(locale), matches));
    }

    private static List<Object> match(StoredTournament event, Pairing pairing, Locale locale) {
        Optional<Points> score = pairing.result().map(Result::score);
        return List.of(
                pairing.flight().label().in(locale),
                pairing.round().number(),
                event.tournament().length(pairing),
                event.nameOf(pairing.entries().get(0)),
                event.nameOf(pairing.entries().get(1)),
                score.<Object>map(Points::a).orElse(""),
                score.<Object>map(Points::b).orElse(""),
                pairing.winner().occupant().stream()
                        .mapToObj(event::nameOf)
                        .findFirst()
                        .orElse(""),
                pairing.result()
                        .filter(result -> result.kind() != Result.Kind.PLAYED)
                        .map(result ->
                                LocalizedText.of("match.kind." + result.kind()).in(locale))
                        .orElse(""));
    }

    private static List<Object> headings(Locale locale, String... keys) {
        return Arrays.stream(keys)
                .<Object>map(key -> LocalizedText.of(key).in(locale))
                .toList();
    }
}
