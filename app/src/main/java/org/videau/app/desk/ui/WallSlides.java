package org.videau.app.desk.ui;

import static java.util.Comparator.comparingInt;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.MeetingService;
import org.videau.app.event.Remarks;
import org.videau.app.event.StandingsTable;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.BracketDrawing;
import org.videau.app.event.ui.CardStyle;
import org.videau.app.event.ui.Podium;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.ui.Calls;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;

/** What the wall shows of one event, in slides small enough to read across a room. */
record WallSlides(StoredTournament event, Element tag, Map<Integer, Integer> tables, MeetingService meetings) {

    /** What players look for first: how to join, where they play, or who won. */
    List<Slide> news(Calls calls) {
        return switch (event.status()) {
            case REGISTRATION -> List.of(slide(tr("wall.scan"), Slide::invitation));
            case RUNNING ->
                lists(
                        tr("calls.title"),
                        "calls",
                        calls.byName(event).stream()
                                .map(call -> List.of(
                                        call.name(),
                                        call.lacksATable() ? tr("calls.waiting") : call.where(),
                                        call.opponent()))
                                .toList());
            case FINISHED -> List.of(slide(tr("podium.title"), () -> Podium.of(event)));
        };
    }

    /** The entries, or the meetings, the brackets and the standings. */
    List<Slide> details() {
        Tournament tournament = event.tournament();
        if (!tournament.isDrawn()) {
            return lists(
                    tr("section.PLAYERS"),
                    "entries",
                    tournament.entries().stream()
                            .map(Entry::name)
                            .sorted(Names.ORDER)
                            .map(List::of)
                            .toList());
        }
        List<Slide> slides =
                new ArrayList<>(event.isForTeams() ? lists(tr("team.meetings"), "scores", scores()) : List.of());
        for (Flight flight : BracketDrawing.FLIGHTS) {
            BracketParts.of(tournament, flight)
                    .forEach(part -> slides.add(slide(
                            tr(event.label(flight)),
                            () -> BracketDrawing.of(
                                            event,
                                            flight,
                                            new CardStyle(false, tables),
                                            pairing -> part.contains(pairing.id()))
                                    .orElseThrow())));
        }
        boolean hasBracket = tournament.rounds(Flight.MAIN) > 0;
        if (!hasBracket || Rounds.isFinished(tournament) || slides.isEmpty()) {
            StandingsTable.of(event).stream()
                    .filter(table -> table.qualifying() != hasBracket)
                    .forEach(table -> slides.addAll(lists(
                            tr(table.title()),
                            "places",
                            table.lines().stream()
                                    .map(line -> line(line, table.qualifying()))
                                    .toList())));
        }
        return slides;
    }

    /** The meetings under way or due, then the last that each team has finished. */
    private List<List<String>> scores() {
        Map<Integer, Pairing> last = new HashMap<>();
        event.tournament().pairings().stream()
                .filter(meeting -> meeting.result().isPresent())
                .forEach(meeting -> meeting.entries().forEach(team -> last.put(team, meeting)));
        Stream<Pairing> open = event.tournament().pairings().stream()
                .filter(meeting -> meeting.state() == Pairing.State.READY
                        || (meeting.isPlayable() && event.boardsAt(meeting).isPresent()));
        return Stream.concat(open, last.values().stream().distinct().sorted(comparingInt(meeting -> -meeting.id())))
                .map(meeting -> List.of(
                        event.nameOf(meeting.entries().get(0)),
                        meetings.scoreOf(event, meeting).map(Points::toString).orElse("–"),
                        event.nameOf(meeting.entries().get(1)),
                        meeting.result()
                                .map(result -> Remarks.on(result).map(Texts::tr).orElse(tr("wall.over")))
                                .orElse(tr(
                                        meetings.awaited(event, meeting).isEmpty()
                                                ? "team.underWay"
                                                : "team.awaitsLineUps"))))
                .toList();
    }

    private static List<String> line(Standing line, boolean withPoints) {
        return List.of(line.rank() + ".", line.entry().name(), withPoints ? tr("wall.points", line.points()) : "");
    }

    private List<Slide> lists(String title, String kind, List<List<String>> lines) {
        return Slide.lists(tag, route(), title, kind, lines);
    }

    private Slide slide(String title, Supplier<Element> content) {
        return new Slide(tag, route(), title, content);
    }

    private String route() {
        return "tournaments/" + event.id();
    }
}
