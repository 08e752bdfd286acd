package org.videau.app.tournament;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** The final places of those who played a match. */
@Service
public class PlacingService {
    private final TournamentService tournaments;
    private final EntryRepository entries;
    private final ReadCache<Long, List<Placing>> byEvent;

    PlacingService(TournamentService tournaments, EntryRepository entries, ReadCaches caches) {
        this.tournaments = tournaments;
        this.entries = entries;
        this.byEvent = caches.<Long, List<Placing>>byKey(Integer.MAX_VALUE)
                .evictedBy(TournamentChanged.class, TournamentChanged::tournament);
    }

    public List<Placing> in(TournamentSummary event) {
        return byEvent.get(event.id(), id -> workOut(event));
    }

    /** In finished events, latest first. */
    public List<Placing> of(long player) {
        Set<Long> entered = Set.copyOf(entries.tournamentsOf(player));
        return tournaments.all().stream()
                .filter(event -> event.status() == StoredTournament.Status.FINISHED && entered.contains(event.id()))
                .flatMap(event -> in(event).stream())
                .filter(placing -> placing.person() == player)
                .toList();
    }

    private List<Placing> workOut(TournamentSummary summary) {
        StoredTournament event = tournaments.get(summary.id());
        Set<Long> played = event.peopleWhoPlayed();
        return Standings.of(event.tournament()).stream()
                .filter(line -> played.contains(line.entry().person()))
                .collect(groupingBy(line -> line.entry().person()))
                .entrySet()
                .stream()
                .map(own -> new Placing(
                        summary,
                        own.getKey(),
                        own.getValue().get(0).rank(),
                        own.getValue().stream().mapToInt(Standing::wins).sum()))
                .toList();
    }
}
