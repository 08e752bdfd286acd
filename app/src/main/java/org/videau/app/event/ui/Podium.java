package org.videau.app.event.ui;

import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** The first three places of a finished event, and who won its other flights. */
public final class Podium {
    private static final int PLACES = 3;
    private static final int MOST_NAMED = 4;

    private Podium() {}

    public static Element of(StoredTournament event) {
        Map<Integer, List<String>> places = places(event);
        if (places.isEmpty()) {
            return HtmlFragment.empty(tr("podium.noWinner"));
        }
        List<String> winners = places.getOrDefault(1, List.of());
        Element podium = HtmlFragment.element("div", "podium");
        if (winners.isEmpty()) {
            podium.appendChild(HtmlFragment.empty(tr("podium.finalNotPlayed")));
        } else {
            podium.appendElement("div")
                    .attr("class", "spotlight champion")
                    .appendChild(Tags.notable(
                                    event.tournament().settings().names().containsKey(Flight.MAIN)
                                                    && event.tournament().rounds(Flight.FINAL) == 0
                                            ? tr("podium.flight", tr(event.label(Flight.MAIN)))
                                            : tr("tournament.champion", winners.size()))
                            .prependChild(Icon.TROPHY_FILL.element()))
                    .appendElement("h2")
                    .text(String.join(", ", winners));
        }
        Element others = podium.appendElement("div").addClass("cards");
        places.forEach((rank, names) -> {
            if (rank > 1) {
                others.appendChild(place(
                        tr("podium.place." + rank),
                        names.size() > MOST_NAMED
                                ? tr(event.isForTeams() ? "team.count" : "player.count", names.size())
                                : String.join(", ", names)));
            }
        });
        Labels.otherWinners(event)
                .forEach((flight, name) ->
                        others.appendChild(place(tr("podium.flight", tr(event.label(flight))), name)));
        return podium;
    }

    private static Element place(String title, String names) {
        return HtmlFragment.element("div", "card")
                .appendChild(HtmlFragment.hint(title))
                .appendChild(new Element("strong").text(names));
    }

    public static List<String> winners(StoredTournament event) {
        return places(event).getOrDefault(1, List.of());
    }

    /** Names by rank, or none if no match was played. Someone who bought in again stands once, at their better place. */
    public static Map<Integer, List<String>> places(StoredTournament event) {
        if (!event.tournament().hasAMatchPlayed()) {
            return Map.of();
        }
        return Standings.oncePerPerson(event.tournament()).stream()
                .filter(line -> line.rank() <= PLACES && line.entry().status() != Entry.Status.ANNULLED)
                .collect(groupingBy(
                        Standing::rank,
                        TreeMap::new,
                        Collectors.mapping(line -> line.entry().name(), Collectors.toList())));
    }
}
