package org.videau.app.desk.ui;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.Podium;
import org.videau.app.event.ui.TournamentDrawing;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tournament;

/** The results of a day's events as plain text, for a group chat. */
final class EveningText {
    private static final Duration AN_EVENING = Duration.ofHours(12);

    private EveningText() {}

    static String of(List<StoredTournament> events) {
        return events.stream().map(EveningText::of).collect(joining("\n\n"));
    }

    private static String of(StoredTournament event) {
        Tournament tournament = event.tournament();
        List<String> lines = new ArrayList<>(List.of(event.name(), TournamentDrawing.facts(event)));
        if (event.status() == StoredTournament.Status.FINISHED) {
            lines.add("");
            Map<Integer, List<String>> places = Podium.places(event);
            if (places.isEmpty()) {
                lines.add(tr("podium.noWinner"));
            }
            places.forEach((rank, names) -> lines.add(rank + ". " + String.join(", ", names)));
            Labels.otherWinners(event)
                    .forEach((flight, name) -> lines.add(tr("paper.flightWinner", tr(event.label(flight)), name)));
        }
        // A league's evening is its latest.
        Instant since = event.details().league()
                ? event.matches().values().stream()
                        .flatMap(match -> Stream.ofNullable(match.playedAt()))
                        .max(Comparator.naturalOrder())
                        .orElse(Instant.EPOCH)
                        .minus(AN_EVENING)
                : Instant.MIN;
        tournament.pairings().stream()
                .filter(pairing -> pairing.result().isPresent()
                        && requireNonNull(event.match(pairing.id()).playedAt()).isAfter(since))
                .collect(groupingBy(Pairing::round, LinkedHashMap::new, Collectors.toList()))
                .forEach((round, pairings) -> {
                    lines.add("");
                    lines.add(Labels.place(tournament, round));
                    pairings.forEach(
                            pairing -> lines.add(line(event, pairing.result().orElseThrow())));
                });
        return String.join("\n", lines);
    }

    private static String line(StoredTournament event, Result result) {
        if (result.isDraw() || result.isUnplayed()) {
            return tr(
                            result.isDraw() ? "paper.drew" : "paper.unplayed",
                            event.nameOf(result.a()),
                            event.nameOf(result.b()))
                    + (result.isDraw() ? " " + result.score() : "");
        }
        if (result.winner() == Result.NOBODY) {
            return tr("paper.doubleForfeit", event.nameOf(result.a()), event.nameOf(result.b()));
        }
        Points score = result.score();
        return tr(
                        result.kind() == Result.Kind.PLAYED ? "paper.beat" : "paper.beatByForfeit",
                        event.nameOf(result.winner()),
                        event.nameOf(result.opponentOf(result.winner())))
                + (score == null ? "" : " " + (result.winner() == result.a() ? score : score.swapped()));
    }
}
