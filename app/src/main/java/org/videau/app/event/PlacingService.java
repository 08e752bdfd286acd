package org.videau.app.event;

import java.util.List;
import org.springframework.stereotype.Service;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.rules.season.Finish;
import org.videau.rules.season.Finishes;
import org.videau.rules.team.Meeting;

/** The final places of those who played a match. */
@Service
public class PlacingService {
    private final TournamentService tournaments;
    private final EntryRepository entries;
    private final ReadCache<TournamentSummary, List<Finish>> byEvent;

    PlacingService(TournamentService tournaments, EntryRepository entries, ReadCaches caches) {
        this.tournaments = tournaments;
        this.entries = entries;
        this.byEvent = caches.byKey(10_000);
    }

    public List<Finish> in(TournamentSummary event) {
        return byEvent.get(event, this::workOut);
    }

    /** In finished events, latest first. */
    public List<Placing> of(long player) {
        return tournaments.among(entries.tournamentsOf(player)).stream()
                .filter(event -> event.status() == StoredTournament.Status.FINISHED)
                .flatMap(event -> in(event).stream()
                        .filter(finish -> finish.person() == player)
                        .map(finish -> new Placing(event, player, finish.rank(), finish.wins())))
                .toList();
    }

    private List<Finish> workOut(TournamentSummary summary) {
        StoredTournament event = tournaments.get(summary.id());
        return Finishes.of(
                event.id().value(),
                event.tournament(),
                meeting -> event.boardsAt(meeting).map(boards -> new Meeting(boards.tournament())));
    }

    /** Finished or not, latest first. */
    public List<StoredTournament> doublesOf(long player) {
        return tournaments.among(entries.tournamentsOf(player)).stream()
                .filter(event -> event.entryKind() == EntryKind.PAIR)
                .map(event -> tournaments.get(event.id()))
                .toList();
    }
}
