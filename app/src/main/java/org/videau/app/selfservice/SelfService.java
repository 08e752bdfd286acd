package org.videau.app.selfservice;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Role;
import org.videau.app.security.Secrets;
import org.videau.app.security.Throttle;
import org.videau.app.store.Writes;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.MatchRef;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;

/** What players do from their own phones. The right comes from the organiser's switch or from a personal link. */
@Service
public class SelfService {
    /** Spent first, so that one phone cannot use up the room's share. A tablet at the door still has enough. */
    private final Throttle signUpsByBrowser = new Throttle(60, Duration.ofHours(1));

    /** A whole room shares one address, so this only stops a script. */
    private final Throttle signUpsByAddress = new Throttle(600, Duration.ofHours(1));

    private final Throttle writesByLink = new Throttle(30, Duration.ofMinutes(5));

    private final Writes writes;
    private final TournamentService tournaments;
    private final EntryService entries;
    private final ResultService results;
    private final PlayerService players;
    private final AttendanceService attendance;
    private final LinkService links;
    private final ReportService reports;
    private final RoomService room;

    SelfService(
            Writes writes,
            TournamentService tournaments,
            EntryService entries,
            ResultService results,
            PlayerService players,
            AttendanceService attendance,
            LinkService links,
            ReportService reports,
            RoomService room) {
        this.room = room;
        this.writes = writes;
        this.tournaments = tournaments;
        this.entries = entries;
        this.results = results;
        this.players = players;
        this.attendance = attendance;
        this.links = links;
        this.reports = reports;
    }

    /**
     * Enters the player, and checks them in if the event is on. Only someone whom the club did not know gets a link, or anyone
     * could have another player's by typing their name. A latecomer changes pairings, so that is for the desk.
     */
    public Optional<String> signUp(long id, String name, String club, String address, String browser) {
        signUpsByBrowser.spend(browser);
        signUpsByAddress.spend(address);
        return writes.writeWithoutActor(() -> {
            Actor onTheirBehalf = requireOpen(id);
            PlayerDraft typed = new PlayerDraft(name, club, null);
            boolean known = players.lookUp(typed).exact().isPresent();
            Player player = players.exactOrNew(onTheirBehalf, typed);
            int entry = enter(onTheirBehalf, id, player);
            if (isOn(id)) {
                attendance.mark(onTheirBehalf, id, entry, AttendanceFlag.CHECKED_IN, true);
            }
            return known ? Optional.empty() : Optional.of(links.forNewcomer(player.id(), id));
        });
    }

    /** For the holder of a link, who may well be at home: it does not check them in. */
    public void enter(String token, long event) {
        writesByLink.spend(Secrets.hash(token));
        writes.runWithoutActor(() -> {
            LinkHolder me = links.holder(token);
            if (!me.isForEveryEvent()) {
                throw new ProblemException(ProblemException.Kind.FORBIDDEN, "me.oneEventOnly");
            }

            enter(requireOpen(event), event, players.get(me.player()));
        });
    }

    private int enter(Actor onTheirBehalf, long id, Player player) {
        StoredTournament event = tournaments.get(id);
        if (entryOf(event, player).filter(Entry::isActive).isEmpty()
                && event.tournament().isDrawn()) {
            throw ProblemException.invalid("signUp.seeTheDesk");
        }
        return entryOf(entries.enter(onTheirBehalf, id, List.of(player)), player)
                .orElseThrow()
                .id();
    }

    /** Whether the event is in the room, so that signing up for it also means being here. */
    public boolean isOn(long event) {
        return room.eventsInRoom().stream().anyMatch(other -> other.id() == event);
    }

    /** Those to ask about before {@link #signUp}: entered players first, and after the draw no others. */
    public List<Player> mightBe(long id, PlayerDraft typed) {
        StoredTournament event = tournaments.get(id);
        Predicate<Player> entered = player -> entryOf(event, player).isPresent();
        return players.lookUp(typed).likely().stream()
                .filter(player -> !event.tournament().isDrawn() || entered.test(player))
                .sorted(comparing(player -> !entered.test(player)))
                .toList();
    }

    /** For the day, through any event that lets its players check in. */
    public void checkIn(String token, long event) {
        writesByLink.spend(Secrets.hash(token));
        writes.runWithoutActor(() -> attendance.mark(
                requireOpen(event),
                event,
                links.participant(token, event).entry().id(),
                AttendanceFlag.CHECKED_IN,
                true));
    }

    /** The result counts once the opponent reports the same. Two reports that differ wait for the desk. */
    public void report(String token, MatchRef match, int winner, @Nullable Points score) {
        writesByLink.spend(Secrets.hash(token));
        writes.runWithoutActor(() -> {
            Participant me = links.participant(token, match.event());
            StoredTournament event = me.event();
            if (!event.tournament().pairing(match.fixture()).involves(me.entry().id())) {
                throw new ProblemException(ProblemException.Kind.FORBIDDEN, "me.notYourMatch");
            }
            Pairing pairing = event.tournament().pairing(match.fixture());
            if (pairing.result().filter(Outcome.win(winner, score)::repeats).isPresent()) {
                return;
            }
            if (!pairing.isPlayable() || !event.ref(pairing.id()).equals(match)) {
                throw ProblemException.conflict("me.alreadySettled");
            }
            ResultReport report = new ResultReport(
                    event.id(), pairing.id(), match.version(), me.entry().id(), winner, score);
            // Refuses an impossible score now, while the player can still retype it.
            requireNonNull(Results.record(event.tournament(), pairing.id(), report.outcome()));
            Optional<ResultReport> agreeing = reports.of(event, pairing).stream()
                    .filter(other -> other.from() != report.from() && other.agreesWith(report))
                    .findFirst();
            if (agreeing.isPresent()) {
                results.record(
                        Actor.players(Role.SCOREKEEPER), match, (score == null ? agreeing.get() : report).outcome());
            } else {
                reports.put(event, report);
            }
        });
    }

    private Actor requireOpen(long event) {
        if (!attendance.stateOf(event).selfService()
                || tournaments.get(event).status() == StoredTournament.Status.FINISHED) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "signUp.closed");
        }
        return Actor.players(Role.ORGANISER);
    }

    private static Optional<Entry> entryOf(StoredTournament event, Player player) {
        return event.tournament().entries().stream()
                .filter(entry -> entry.person() == player.id())
                .reduce((earlier, later) -> later);
    }
}
