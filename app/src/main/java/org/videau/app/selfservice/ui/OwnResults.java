package org.videau.app.selfservice.ui;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.List;
import org.videau.app.selfservice.Participant;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;

/** A player's results, as they are told to that player. */
final class OwnResults {
    private OwnResults() {}

    record Line(String outcome, String place) {}

    /** Latest first. */
    static List<Line> of(Participant player) {
        StoredTournament event = player.event();
        return event.tournament().pairings().stream()
                .filter(pairing -> pairing.involves(player.entry().id())
                        && pairing.result().isPresent())
                .sorted(comparing((Pairing pairing) ->
                                requireNonNull(event.match(pairing.id()).playedAt()))
                        .thenComparingInt(Pairing::id)
                        .reversed())
                .map(pairing -> new Line(
                        outcome(player, pairing.result().orElseThrow()), Labels.place(event.tournament(), pairing)))
                .toList();
    }

    private static String outcome(Participant player, Result result) {
        int own = player.entry().id();
        String opponent = player.event().nameOf(result.opponentOf(own));
        if (result.winner() == Result.NOBODY) {
            return tr("me.doubleForfeit", opponent);
        }
        if (result.kind() != Result.Kind.PLAYED) {
            return tr(result.winner() == own ? "me.wonByForfeit" : "me.lostByForfeit", opponent);
        }
        Points score = result.score();
        return tr(result.winner() == own ? "me.beat" : "me.lostTo", opponent)
                + (score == null ? "" : " " + (result.a() == own ? score : score.swapped()));
    }
}
