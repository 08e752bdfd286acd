package org.videau.app.tournament;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.videau.app.player.CurrentRatings;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.Writes;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Pairings;

/** Who plays in a tournament. */
@Service
public class EntryService {
    private final Writes writes;
    private final TournamentWriter writer;
    private final EntryRepository entries;
    private final PlayerService players;
    private final CurrentRatings ratings;
    private final ApplicationEventPublisher events;

    EntryService(
            Writes writes,
            TournamentWriter writer,
            EntryRepository entries,
            PlayerService players,
            CurrentRatings ratings,
            ApplicationEventPublisher events) {
        this.writes = writes;
        this.writer = writer;
        this.entries = entries;
        this.players = players;
        this.ratings = ratings;
        this.events = events;
    }

    /** Adds the new players to the club and enters them all, or does nothing. */
    public StoredTournament enterAll(Actor actor, long id, List<PlayerDraft> roster) {
        return writes.write(actor, Right.ORGANISE, () -> enter(actor, id, players.findOrAdd(actor, roster)));
    }

    public StoredTournament enterNew(Actor actor, long id, PlayerDraft newcomer) {
        return writes.write(
                actor, Right.ORGANISE, () -> enter(actor, id, List.of(players.exactOrNew(actor, newcomer))));
    }

    public StoredTournament enter(Actor actor, long id, List<Player> entering) {
        HistoryMessage message = entering.size() == 1
                ? new HistoryMessage(ChangeKind.ENTERED, List.of(entering.get(0).id()), List.of())
                : HistoryMessage.of(ChangeKind.ENTERED_MANY, entering.size());
        return writer.change(
                actor,
                id,
                tournament -> {
                    Set<Long> known =
                            tournament.entries().stream().map(Entry::person).collect(toSet());
                    entering.stream()
                            .filter(player -> !known.contains(player.id()))
                            .forEach(player -> events.publishEvent(new NewlyEntered(id, player.id())));
                    return Entries.enter(
                            tournament, entering.stream().map(this::entrant).toList());
                },
                after -> message);
    }

    /** Before the draw the entry goes; after it, the player leaves every flight. */
    public StoredTournament withdraw(Actor actor, long id, int entry) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.WITHDRAWN),
                List.of(entry),
                tournament -> Entries.withdraw(tournament, entry));
    }

    public StoredTournament annul(Actor actor, long id, int entry) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.ANNULLED),
                List.of(entry),
                tournament -> Entries.annul(tournament, entry));
    }

    public StoredTournament reinstate(Actor actor, long id, int entry) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.REINSTATED),
                List.of(entry),
                tournament -> Entries.reinstate(tournament, entry));
    }

    public StoredTournament rebuy(Actor actor, long id, int entry) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.REBUY),
                List.of(entry),
                tournament -> Entries.rebuy(tournament, entry));
    }

    public StoredTournament excuse(Actor actor, long id, int entry, int round, boolean excused) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(excused ? ChangeKind.EXCUSED : ChangeKind.UNEXCUSED, round),
                List.of(entry),
                tournament -> Entries.excuse(tournament, entry, round, excused));
    }

    public StoredTournament promote(Actor actor, long id, int leaving) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.REPLACED),
                List.of(leaving),
                tournament -> Pairings.promote(tournament, leaving));
    }

    public StoredTournament swap(Actor actor, long id, int first, int second) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.SWAPPED),
                List.of(first, second),
                tournament -> Pairings.swap(tournament, first, second));
    }

    public StoredTournament seed(Actor actor, long id, int entry, int seed) {
        return writer.changeAbout(
                actor,
                id,
                HistoryMessage.of(ChangeKind.SEEDED, seed),
                List.of(entry),
                tournament -> Entries.seed(tournament, entry, seed));
    }

    Tournament withCurrentRatings(Tournament tournament) {
        return tournament.withEntries(tournament.entries().stream()
                .map(entry -> entry.seeded(ratings.of(entry.person()), entry.seed()))
                .toList());
    }

    private Entrant entrant(Player player) {
        return new Entrant(player.id(), player.name(), player.club(), ratings.of(player.id()));
    }

    /** Whether the player is, or has been, in any tournament. */
    public boolean hasEntered(long player) {
        return !entries.tournamentsOf(player).isEmpty();
    }
}
