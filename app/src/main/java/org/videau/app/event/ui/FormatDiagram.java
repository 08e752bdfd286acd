package org.videau.app.event.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.terms.Outline;

/** A format as boxes, one under the other, with an arrow in the margin for each way from one to another. */
final class FormatDiagram {
    private FormatDiagram() {}

    /** A box's action is the name of its flight. With no outline, it shows no figures. */
    static Element of(Settings settings, Optional<Outline> outline, Optional<Flight> chosen) {
        List<Flight> flights = settings.flights();
        List<Outline.Part> parts = outline.map(Outline::parts).orElse(List.of());
        List<Flight> sources = flights.stream()
                .filter(flight -> parts.stream().anyMatch(part -> part.from().containsKey(flight)))
                .toList();
        Element diagram =
                HtmlFragment.element("div", "diagram").attr("style", "--lanes:" + Math.max(1, sources.size()));
        for (int row = 0; row < flights.size(); row++) {
            Flight flight = flights.get(row);
            Element box = HtmlFragment.button(flight.name(), "stage")
                    .attr("aria-pressed", String.valueOf(chosen.equals(Optional.of(flight))))
                    .attr("style", "grid-row:" + (2 * row + 1) + "/span 2");
            box.appendElement("strong").text(tr(settings.label(flight))).appendChild(Icon.PENCIL.element());
            diagram.appendChild(box);
            if (outline.isPresent()) {
                describe(box, parts.get(row), settings);
                for (Flight source : parts.get(row).from().keySet()) {
                    diagram.appendElement("span")
                            .addClass("arrow")
                            .attr(
                                    "style",
                                    "grid-area:%s/%s/%s/-2"
                                            .formatted(
                                                    2 * flights.indexOf(source) + 2,
                                                    sources.indexOf(source) + 1,
                                                    2 * row + 2));
                }
            }
        }
        Element whole = new Element("div").appendChild(diagram);
        outline.ifPresent(known -> whole.appendElement("p")
                .attr("role", "status")
                .text(tr("diagram.guaranteed", known.guaranteed()) + " "
                        + tr("diagram.hours", known.minutes() / 60, "%02d".formatted(known.minutes() % 60))));
        return whole;
    }

    private static void describe(Element box, Outline.Part part, Settings settings) {
        List<Integer> lengths = part.lengths();
        String points = (Set.copyOf(lengths).size() == 1 ? lengths.subList(0, 1) : lengths)
                .stream().map(String::valueOf).collect(joining(", "));
        box.appendElement("span")
                .text(
                        lengths.isEmpty()
                                ? tr("diagram.noMatch")
                                : tr("diagram.rounds", part.players(), lengths.size(), points));
        part.from()
                .forEach((source, players) -> box.appendElement("span")
                        .addClass("hint")
                        .text(tr(
                                "diagram.from",
                                settings.label(source),
                                who(settings, source, part.flight()),
                                players)));
    }

    private static String who(Settings settings, Flight from, Flight to) {
        Cut cut = settings.cut();
        if (!from.isBracket()) {
            if (to == Flight.MAIN) {
                return cut.isByWins() ? tr("diagram.withWins", cut.wins()) : tr("diagram.best");
            }
            return tr(to == Flight.CONSOLATION && cut.second() > 0 ? "diagram.next" : "diagram.others");
        }
        if (to != Flight.CONSOLATION && to != Flight.LAST_CHANCE) {
            return tr(to == Flight.FINAL ? "diagram.survivors" : "diagram.losers");
        }
        Stage.Consolation drops =
                settings.bracket().flatMap(Stage.Bracket::below).orElseThrow();
        Intake intake = to == Flight.CONSOLATION
                ? drops.intake()
                : from == Flight.CONSOLATION ? drops.lastChanceIntake() : drops.lastChanceFromMain();
        return tr((to == Flight.CONSOLATION && intake.equals(Intake.USUAL) ? Intake.ALL : intake).label())
                .toLowerCase(Texts.locale());
    }
}
