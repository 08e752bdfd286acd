package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.Optional;
import org.videau.app.event.Participant;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.Podium;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.stage.StageRules;
import org.videau.rules.tournament.standings.Standings;

/** Why a player has no match to play just now. */
final class WaitingReason {
    private WaitingReason() {}

    static String describe(Participant player) {
        Tournament tournament = player.event().tournament();
        Entry entry = player.entry();
        if (!tournament.isDrawn()) {
            return !player.event().isForPairs()
                    ? tr("me.beforeDraw")
                    : entry.partners().isEmpty() ? tr("me.noPartnerYet") : tr("me.pairBeforeDraw", entry.name());
        }
        if (Rounds.isFinished(tournament)) {
            return Podium.places(player.event()).isEmpty()
                    ? tr("podium.noWinner")
                    : tr(
                            "me.finished",
                            Standings.oncePerPerson(tournament).stream()
                                    .filter(line -> line.entry().person() == entry.person())
                                    .findFirst()
                                    .orElseThrow()
                                    .rank());
        }
        if (!entry.isActive()) {
            return tr("me.withdrawn");
        }
        List<Pairing> mine = tournament.pairings().stream()
                .filter(pairing -> pairing.involves(entry.id()))
                .toList();
        Optional<Pairing> next = mine.stream()
                .filter(pairing -> pairing.state() == Pairing.State.WAITING)
                .findFirst();
        if (next.isPresent()) {
            boolean afterBye = mine.size() > 1 && mine.get(mine.size() - 2).state() == Pairing.State.BYE;
            return (afterBye ? tr("me.bye") + " " : "")
                    + waitingFor(
                            player.event(),
                            next.get().a().holds(entry.id())
                                    ? next.get().fixture().b()
                                    : next.get().fixture().a());
        }
        return withNoMatchAhead(player, mine.stream().reduce((earlier, later) -> later));
    }

    private static String withNoMatchAhead(Participant player, Optional<Pairing> last) {
        Tournament tournament = player.event().tournament();
        Entry entry = player.entry();
        if (tournament.rounds(Flight.MAIN) > 0) {
            return last.filter(pairing -> pairing.flight().isBracket()
                            && pairing.winner().holds(entry.id())
                            && Labels.wasContested(tournament, pairing.flight()))
                    .map(pairing -> tr("me.wonFlight", player.event().label(pairing.flight())))
                    .orElse(tr("me.eliminated"));
        }
        if (!StageRules.of(tournament).stillIn(tournament).contains(entry)) {
            return Optional.of(tournament.settings().cut())
                    .filter(Cut::isByWins)
                    .flatMap(cut -> cut.flightOf(0, Tally.of(tournament).apply(entry.id())))
                    .map(flight -> tr("me.awaitsBracket", player.event().label(flight)))
                    .orElse(tr("me.eliminated"));
        }
        boolean bye = last.filter(pairing -> pairing.state() == Pairing.State.BYE
                        && pairing.round().equals(new Round(Flight.SWISS, tournament.rounds(Flight.SWISS))))
                .isPresent();
        return (bye ? tr("me.bye") + " " : "")
                + tr(
                        StageRules.of(tournament).hasRoundsLeft(tournament)
                                        || tournament.settings().hasCut()
                                ? "me.nextRound"
                                : "me.allPlayed");
    }

    private static String waitingFor(StoredTournament event, Feed feed) {
        if (feed.equals(Feed.KEPT)) {
            return tr("me.waitingReEntry");
        }
        Pairing source = event.tournament().pairing(feed.source());
        return source.isPlayable()
                ? tr(
                        feed.kind() == Feed.Kind.WINNER ? "me.waitingWinner" : "me.waitingLoser",
                        Labels.players(event, source))
                : feed.kind() == Feed.Kind.FIRST_MATCH && source.isSettled()
                        ? tr("me.waitingFirstMatch")
                        : tr("me.waitingFor", Labels.slot(event, Slot.Vacant.PENDING, feed));
    }
}
