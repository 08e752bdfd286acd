package org.videau.app.event.ui;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** The rounds of a Swiss or of groups as cards: those still being played first, then the latest. */
final class RoundList {
    private static final int MOST_CARDS = 700;

    private RoundList() {}

    static Element of(StoredTournament event, IntPredicate wanted, CardStyle style) {
        return upTo(MOST_CARDS, event, wanted, style);
    }

    static Element upTo(int mostCards, StoredTournament event, IntPredicate wanted, CardStyle style) {
        Tournament tournament = event.tournament();
        Map<Round, List<Pairing>> rounds = tournament.pairings().stream()
                .filter(pairing -> !pairing.flight().isBracket()
                        && pairing.entries().stream().anyMatch(wanted::test))
                .collect(groupingBy(Pairing::round));
        Comparator<List<Pairing>> order = comparingInt(round -> round.stream().anyMatch(Pairing::isPlayable)
                ? round.get(0).id()
                : Integer.MAX_VALUE - round.get(0).id());
        Element list = new Element("div");
        int cards = 0;
        for (List<Pairing> pairings : rounds.values().stream().sorted(order).toList()) {
            if (cards > mostCards) {
                return list.appendChild(HtmlFragment.element("p", "hint").text(tr("round.more")));
            }
            cards += pairings.size();
            Round round = pairings.get(0).round();
            list.appendElement("h2")
                    .text((round.flight() == Flight.PLAY_OFF
                                    ? Labels.place(tournament, round)
                                    : Labels.round(tournament, round))
                            + " ")
                    .appendChild(
                            HtmlFragment.element("span", "hint").text(tr("match.length", tournament.length(round))));
            Element grid = list.appendElement("div").addClass("matches");
            for (Pairing pairing : pairings) {
                Element card = MatchCard.of(event, pairing, style);
                if (pairing.flight() == Flight.SWISS && pairing.isPlayable() && tournament.isRematch(pairing)) {
                    card.child(0).appendText(" · ⚠ " + tr("match.rematch"));
                }
                grid.appendChild(card);
            }
        }
        return list;
    }
}
