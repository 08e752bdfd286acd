package org.videau.app;

import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.videau.app.player.PlayerDraft;
import org.videau.app.security.Actor;
import org.videau.app.security.Role;
import org.videau.app.selfservice.LinkService;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.director.Outcome;

/** Sets up tournaments for tests. Each has players of its own, so tests do not see each other's. */
public record Club(TournamentService tournaments, EntryService entries, ResultService results, LinkService links) {
    public static final Actor ORGANISER = new Actor("Odile", Role.ORGANISER, "test:organiser");
    public static final Actor SCOREKEEPER = new Actor("Sam", Role.SCOREKEEPER, "test:scorekeeper");
    private static final AtomicInteger NAMES = new AtomicInteger();

    public static PlayerDraft newcomer() {
        return new PlayerDraft("Player " + NAMES.incrementAndGet(), "", null);
    }

    public StoredTournament entered(int players, Stage... stages) {
        StoredTournament event = tournaments.create(
                ORGANISER,
                new StoredTournament.Details("Test night", LocalDate.of(2026, 3, 3)),
                Settings.of(5, stages));
        return entries.enterAll(
                ORGANISER,
                event.id(),
                Stream.generate(Club::newcomer).limit(players).toList());
    }

    public StoredTournament drawn(int players, Stage... stages) {
        return tournaments.draw(ORGANISER, entered(players, stages).id());
    }

    public StoredTournament knockout(int players) {
        return drawn(players, new Stage.Knockout(false));
    }

    /** The first-named player wins. */
    public StoredTournament win(StoredTournament event, int fixture) {
        return results.record(
                ORGANISER,
                event.ref(fixture),
                Outcome.win(event.tournament().pairing(fixture).entries().get(0)));
    }

    public StoredTournament playOut(StoredTournament start) {
        StoredTournament event = start;
        while (!event.tournament().ready().isEmpty()) {
            event = win(event, event.tournament().ready().get(0).id());
        }
        return event;
    }

    /** Dated today, so that it is in the room. The names are one a line. */
    public StoredTournament tonight(Format format, String names) {
        long id = tournaments
                .create(
                        ORGANISER,
                        new StoredTournament.Details("Tonight", LocalDate.now()),
                        format.settings(5).withAutomaticRounds(true))
                .id();
        return entries.enterAll(
                ORGANISER,
                id,
                names.lines().map(name -> new PlayerDraft(name, "", null)).toList());
    }

    public StoredTournament drawnTonight(Format format, String names) {
        return tournaments.draw(ORGANISER, tonight(format, names).id());
    }

    /** The personal link of each of these entries' players. */
    public Map<Integer, String> linksOf(long event, List<Integer> numbers) {
        return numbers.stream().collect(toMap(entry -> entry, entry -> links.of(ORGANISER, personOf(event, entry))));
    }

    public long personOf(long event, int entry) {
        return tournaments.get(event).tournament().entry(entry).person();
    }
}
