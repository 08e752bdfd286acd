package org.videau.app.selfservice;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.registration.RegistrationService;
import org.videau.app.registration.Window;
import org.videau.app.security.Actor;
import org.videau.app.security.Role;
import org.videau.app.store.Writes;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;

/** Registering, cancelling and checking in from a phone. The right comes from the organiser's switch, and from a link if there is one. */
@Service
public class SignUpService {
    private static final Actor ON_THEIR_BEHALF = Actor.players(Role.ORGANISER);

    private final Writes writes;
    private final PhoneLimits limits;
    private final TournamentService tournaments;
    private final EntryService entries;
    private final PlayerService players;
    private final AttendanceService attendance;
    private final RegistrationService registration;
    private final LinkService links;
    private final AgendaService agendas;

    /** {@code waitingFor} names the events that were full. */
    public record Receipt(Optional<String> link, List<String> waitingFor) {}

    SignUpService(
            Writes writes,
            PhoneLimits limits,
            TournamentService tournaments,
            EntryService entries,
            PlayerService players,
            AttendanceService attendance,
            RegistrationService registration,
            LinkService links,
            AgendaService agendas) {
        this.writes = writes;
        this.limits = limits;
        this.tournaments = tournaments;
        this.entries = entries;
        this.players = players;
        this.attendance = attendance;
        this.registration = registration;
        this.links = links;
        this.agendas = agendas;
    }

    /**
     * All of it or none. Only someone whom the club did not know gets a link, or anyone could have another player's by typing
     * their name. A latecomer changes pairings, so that is for the desk.
     */
    public Receipt signUp(PlayerDraft typed, SignUp asked, String address, String browser) {
        limits.spendOnName(address, browser);
        return writes.writeWithoutActor(() -> {
            asked.events().forEach(choice -> requireAllowed(choice.event()));
            boolean known = players.lookUp(typed).exact().isPresent();
            Player player = players.exactOrNew(ON_THEIR_BEHALF, typed);
            List<StoredTournament> events = register(player, asked, false);
            return new Receipt(
                    known
                            ? Optional.empty()
                            : Optional.of(
                                    links.forNewcomer(player.id(), events.get(0).id())),
                    awaited(events, player));
        });
    }

    public Receipt enter(String token, SignUp asked) {
        limits.spendOnLink(token);
        return writes.writeWithoutActor(() -> {
            Player player = holderOf(token);
            asked.events().forEach(choice -> requireAllowed(choice.event()));
            return new Receipt(
                    Optional.empty(), awaited(links.outlasting(token, () -> register(player, asked, true)), player));
        });
    }

    /** Until the draw, even once registration has closed. */
    public void cancel(String token, long event) {
        limits.spendOnLink(token);
        writes.runWithoutActor(() -> {
            Player player = holderOf(token);
            requireAllowed(event);
            registration.cancel(ON_THEIR_BEHALF, event, player.id());
            if (!registration.isRegisteredAround(event, player.id())) {
                links.noteThatItsHolderLeft(token);
            }
        });
    }

    /** Through any event that they have registered for, and that lets its players check in. */
    public void checkIn(String token, long event) {
        limits.spendOnLink(token);
        writes.runWithoutActor(() -> {
            LinkHolder me = links.holder(token);
            requireAllowed(event);
            if (me.onlyEvent().orElse(event) != event
                    || !registration.isRegistered(tournaments.get(event), me.player())) {
                throw new ProblemException(ProblemException.Kind.FORBIDDEN, "me.notYourMatch");
            }
            attendance.mark(ON_THEIR_BEHALF, event, players.get(me.player()), AttendanceFlag.CHECKED_IN, true);
        });
    }

    /** By name, for someone who has registered for one of these events. */
    public void checkIn(PlayerDraft typed, List<Long> events, String address, String browser) {
        limits.spendOnName(address, browser);
        writes.runWithoutActor(() -> {
            Player player = players.lookUp(typed).exact().orElseThrow(() -> notRegistered(typed));
            long event = events.stream()
                    .filter(id -> takesCheckIns(id) && registration.isRegistered(tournaments.get(id), player.id()))
                    .findFirst()
                    .orElseThrow(() -> notRegistered(typed));
            attendance.mark(ON_THEIR_BEHALF, event, player, AttendanceFlag.CHECKED_IN, true);
        });
    }

    /** Whether the event is in the room. */
    public boolean isOn(long event) {
        return agendas.isInRoom(event);
    }

    private boolean takesCheckIns(long event) {
        return attendance.stateOf(event).selfService() && isOn(event);
    }

    /** Those to ask about before a name is used: registered players first, and if {@code onlyThose} no others. */
    public List<Player> mightBe(PlayerDraft typed, List<StoredTournament> events, boolean onlyThose) {
        Predicate<Player> registered =
                player -> events.stream().anyMatch(event -> registration.isRegistered(event, player.id()));
        return players.lookUp(typed).likely().stream()
                .filter(player -> !onlyThose || registered.test(player))
                .sorted(comparing(player -> !registered.test(player)))
                .toList();
    }

    /** Gives the events as they then stand. Someone who comes too late for a jackpot goes into the next. */
    private List<StoredTournament> register(Player player, SignUp asked, boolean proven) {
        List<Long> events = new ArrayList<>();
        for (SignUp.Choice choice : asked.events()) {
            StoredTournament chosen = tournaments.get(choice.event());
            StoredTournament event = chosen.has(player.id()) ? chosen : registration.stillOpen(choice.event());
            if (choice.partner().isPresent() || !isActiveOrWaiting(event, player)) {
                requireOpen(event);
                entries.enterTogether(
                        ON_THEIR_BEHALF,
                        event.id(),
                        List.of(Stream.concat(
                                        Stream.of(player),
                                        choice
                                                .partner()
                                                .map(partner -> players.exactOrNew(ON_THEIR_BEHALF, partner))
                                                .stream())
                                .map(Player::id)
                                .toList()));
            }
            registration.noteContact(ON_THEIR_BEHALF, event.id(), player.id(), asked.contact(), proven);
            events.add(event.id());
        }
        if (asked.here() && isOn(events.get(0))) {
            attendance.mark(ON_THEIR_BEHALF, events.get(0), player, AttendanceFlag.CHECKED_IN, true);
        }
        return events.stream().map(tournaments::get).toList();
    }

    private boolean isActiveOrWaiting(StoredTournament event, Player player) {
        return event.tournament().activeEntries().stream().anyMatch(entry -> entry.has(player.id()))
                || registration.turnOf(event, player.id()).isPresent();
    }

    private List<String> awaited(List<StoredTournament> events, Player player) {
        return events.stream()
                .filter(event -> registration.turnOf(event, player.id()).isPresent())
                .map(StoredTournament::name)
                .toList();
    }

    private Player holderOf(String token) {
        LinkHolder me = links.holder(token);
        if (!me.isForEveryEvent()) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "me.oneEventOnly");
        }
        return players.get(me.player());
    }

    private void requireAllowed(long event) {
        if (!attendance.stateOf(event).selfService()
                || tournaments.get(event).status() == StoredTournament.Status.FINISHED) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "signUp.closed");
        }
    }

    private void requireOpen(StoredTournament event) {
        if (event.tournament().isDrawn()) {
            throw ProblemException.invalid("signUp.seeTheDesk");
        }
        if (registration.windowOf(event) != Window.OPEN) {
            throw ProblemException.invalid("signUp.notOpen", event.name());
        }
    }

    private static ProblemException notRegistered(PlayerDraft typed) {
        return ProblemException.invalid("signUp.notRegistered", typed.name());
    }
}
