package org.videau.app.selfservice;

import java.util.List;
import java.util.function.Supplier;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.store.Writes;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentChanged;
import org.videau.rules.tournament.Pairing;

/** Results that players have sent, and that neither the opponent nor the desk has confirmed. */
@Service
public class ReportService {
    private final Writes writes;
    private final ReportRepository reports;
    private final Supplier<List<ResultReport>> waiting;

    ReportService(Writes writes, ReportRepository reports, ReadCaches caches) {
        this.writes = writes;
        this.reports = reports;
        this.waiting =
                caches.single(Topic.of(ReportsChanged.class).or(Topic.of(TournamentChanged.class)), reports::all);
    }

    public List<ResultReport> all() {
        return waiting.get();
    }

    public List<ResultReport> of(StoredTournament event, Pairing pairing) {
        return all().stream()
                .filter(report -> report.event() == event.id() && report.fixture() == pairing.id())
                .toList();
    }

    /** Inside a write that has checked the player's link. */
    void put(StoredTournament event, ResultReport report) {
        reports.put(event.match(report.fixture()).id(), report);
        writes.announce(new ReportsChanged());
    }

    @EventListener(TournamentChanged.class)
    void dropStale() {
        reports.dropStale();
    }
}
