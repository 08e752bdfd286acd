package org.videau.app.event.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

/** The words for rounds and matches. */
public final class Labels {

    private Labels() {}

    /** "Semi-finals", "Round 2": the round within its flight. */
    public static String round(Tournament tournament, Round round) {
        int fromEnd = tournament.rounds(round.flight()) - round.number();
        boolean merges = tournament.settings().merges();
        boolean sideBySide = tournament.settings().cut().restToConsolation()
                && tournament
                        .settings()
                        .bracket()
                        .filter(Stage.Knockout.class::isInstance)
                        .isPresent();
        String counted =
                fromEnd < 4 && fromEnd >= 0 ? tr("round.fromEnd." + fromEnd) : tr("round.bracket", round.number());
        return switch (round.flight()) {
            case SWISS, GROUP, PLAY_OFF -> tr("round.swiss", round.number());
            case THIRD_PLACE -> tr("round.thirdPlace");
            case FINAL -> merges ? counted : tr(round.number() == 1 ? "round.fromEnd.0" : "round.secondFinal");
            case MAIN -> merges ? tr("round.bracket", round.number()) : counted;
            case SECOND_CHANCE -> fromEnd == 0 && !merges ? counted : tr("round.bracket", round.number());
            case CONSOLATION, LAST_CHANCE -> fromEnd == 0 || sideBySide ? counted : tr("round.bracket", round.number());
        };
    }

    /** The flight and the round. */
    public static String place(Tournament tournament, Round round) {
        String flight = tr(tournament.settings().label(round.flight()));
        return round.flight() == Flight.THIRD_PLACE ? flight : flight + " · " + round(tournament, round);
    }

    /** The round alone where its flight goes without saying. */
    public static String brief(Tournament tournament, Round round) {
        return Set.of(Flight.MAIN, Flight.SWISS, Flight.GROUP).contains(round.flight())
                        && !tournament.settings().names().containsKey(round.flight())
                ? round(tournament, round)
                : place(tournament, round);
    }

    /** As for its round, with the group in place of the flight. */
    public static String place(Tournament tournament, Pairing pairing) {
        return pairing.flight() == Flight.GROUP
                ? group(pairing.fixture().group()) + " · " + round(tournament, pairing.round())
                : place(tournament, pairing.round());
    }

    public static String players(StoredTournament event, Pairing pairing) {
        return pairing.entries().stream().map(event::nameOf).collect(joining(" – "));
    }

    /** The player, or what stands in for one. */
    public static String slot(StoredTournament event, Slot slot, Feed feed) {
        if (slot instanceof Slot.Filled filled) {
            return event.nameOf(filled.entry());
        }
        return slot == Slot.Vacant.EMPTY
                ? tr(event.boardsOf().isPresent() ? "team.nobody" : "match.bye")
                : origin(event.tournament(), feed);
    }

    /** Looks through byes, so as to name a match that is really played. */
    private static String origin(Tournament tournament, Feed feed) {
        if (feed.equals(Feed.KEPT)) {
            return tr("match.keptPlace");
        }
        Pairing source = tournament.pairing(feed.source());
        if (feed.kind() == Feed.Kind.WINNER && (source.a() == Slot.Vacant.EMPTY || source.b() == Slot.Vacant.EMPTY)) {
            return origin(
                    tournament,
                    source.a() == Slot.Vacant.EMPTY
                            ? source.fixture().b()
                            : source.fixture().a());
        }
        if (feed.kind() == Feed.Kind.FIRST_MATCH
                && source.isSettled()
                && source.winner() instanceof Slot.Filled unplayed) {
            return tr("match.from.ifBeaten", tournament.entry(unplayed.entry()).name());
        }
        return tr("match.from." + feed.kind(), String.valueOf(feed.source()));
    }

    /** Who won the consolation and the last chance. Empty in other formats. */
    public static Map<Flight, String> otherWinners(StoredTournament event) {
        Tournament tournament = event.tournament();
        Map<Flight, String> winners = new EnumMap<>(Flight.class);
        Stream.of(Flight.CONSOLATION, Flight.LAST_CHANCE)
                .filter(flight -> wasContested(tournament, flight))
                .flatMap(flight -> tournament.pairings(new Round(flight, tournament.rounds(flight))).stream())
                .forEach(last ->
                        last.winner().occupant().ifPresent(entry -> winners.put(last.flight(), event.nameOf(entry))));
        return winners;
    }

    /** Someone who is alone in a flight has not won it. */
    public static boolean wasContested(Tournament tournament, Flight flight) {
        return tournament.pairings(flight).stream()
                .anyMatch(pairing -> pairing.result().isPresent());
    }

    public static String group(int number) {
        return tr("standings.group", number);
    }

    /** A team's name, or that of each of its people, leading to their page. */
    public static Element linked(StoredTournament event, Entry entry) {
        if (event.isForTeams()) {
            return new Element("span").text(entry.name());
        }
        Element names = HtmlFragment.playerLink(entry.person(), event.nameOfPerson(entry.person()));
        for (long partner : entry.partners()) {
            names = new Element("span")
                    .appendChild(names)
                    .appendText(" / ")
                    .appendChild(HtmlFragment.playerLink(partner, event.nameOfPerson(partner)));
        }
        return names;
    }

    /** Its flight or group and its round, or for a board its number. */
    public static String place(StoredTournament event, Pairing pairing) {
        return event.boardsOf().isPresent()
                ? board(pairing)
                : event.isOneTable() ? brief(event.tournament(), pairing.round()) : place(event.tournament(), pairing);
    }

    public static String board(Pairing board) {
        return board.flight() == Flight.PLAY_OFF ? tr("team.decidingBoard") : tr("team.board", board.id());
    }

    /** "13 players" or "4 teams". */
    public static String field(StoredTournament event) {
        return event.isForTeams()
                ? tr(
                        "team.count",
                        event.tournament().entries().stream()
                                .map(Entry::person)
                                .distinct()
                                .count())
                : tr("player.count", event.players());
    }
}
