package org.videau.app.selfservice;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerEvents;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.registration.RegistrationService;
import org.videau.app.security.AccessControl;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.security.Role;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Writes;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.tournament.Entry;

/** Being named as a partner changes nothing, until the partner or the desk agrees. */
@Service
public class PartnerService {
    private final Writes writes;
    private final AccessControl access;
    private final PhoneLimits limits;
    private final LinkService links;
    private final InvitationRepository invitations;
    private final TournamentService tournaments;
    private final EntryService entries;
    private final RegistrationService registration;
    private final PlayerService players;
    private final Supplier<List<Invitation>> stored;

    PartnerService(
            Writes writes,
            AccessControl access,
            PhoneLimits limits,
            LinkService links,
            InvitationRepository invitations,
            TournamentService tournaments,
            EntryService entries,
            RegistrationService registration,
            PlayerService players,
            ReadCaches caches) {
        this.writes = writes;
        this.access = access;
        this.limits = limits;
        this.links = links;
        this.invitations = invitations;
        this.tournaments = tournaments;
        this.entries = entries;
        this.registration = registration;
        this.players = players;
        this.stored = caches.single(PhoneRequestService.REQUESTS, invitations::all);
    }

    public List<Invitation> waiting(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return open().toList();
    }

    /** Those that this person could agree to. */
    public List<Invitation> to(long person) {
        return open().filter(invitation -> invitation.from() != person
                        && names(invitation, person)
                        && !hasAPartner(tournaments.get(invitation.event()), person))
                .toList();
    }

    public Optional<Invitation> from(long person, long event) {
        return open().filter(invitation -> invitation.from() == person && invitation.event() == event)
                .findFirst();
    }

    /** The right comes from the partner's personal link. */
    public void answer(String token, long id, boolean agrees) {
        limits.spendOnLink(token);
        writes.runWithoutActor(() -> {
            Player me = links.person(token);
            Invitation invitation = find(to(me.id()).stream(), id);
            remove(invitation);
            if (agrees) {
                StoredTournament event = tournaments.get(invitation.event());
                if (!registration.isRegistered(event, me.id())) {
                    registration.requireOpenToPhones(event);
                }
                pair(Actor.players(Role.ORGANISER), invitation, me);
            }
        });
    }

    /** {@code partner} is empty for someone whom the club does not know yet. */
    public void approve(Actor actor, long id, Optional<Player> partner) {
        writes.run(actor, Right.ORGANISE, () -> {
            Invitation invitation = find(open(), id);
            remove(invitation);
            pair(actor, invitation, partner.orElseGet(() -> players.exactOrNew(actor, invitation.partner())));
        });
    }

    public void refuse(Actor actor, long id) {
        writes.run(actor, Right.ORGANISE, () -> remove(find(open(), id)));
    }

    /** Inside a write, in the place of any earlier one. Two people who name each other have agreed. */
    void invite(Actor actor, long event, Player from, PlayerDraft partner) {
        if (players.named(partner.publishable()).equals(List.of(from))) {
            throw ProblemException.invalid("partner.self");
        }
        withdraw(event, from.id());
        Optional<Invitation> mutual = to(from.id()).stream()
                .filter(other ->
                        other.event() == event && players.named(partner).contains(players.get(other.from())))
                .findFirst();
        if (mutual.isPresent()) {
            remove(mutual.get());
            pair(actor, mutual.get(), from);
        } else if (isAlone(tournaments.get(event), from.id())) {
            invitations.add(event, from.id(), partner);
            writes.announce(new RequestsChanged());
        }
    }

    /** Inside a write. */
    void withdraw(long event, long from) {
        stored.get().stream()
                .filter(invitation -> invitation.event() == event && invitation.from() == from)
                .forEach(this::remove);
    }

    @EventListener
    void follow(PlayerEvents.Gone gone) {
        stored.get().stream()
                .filter(invitation -> invitation.from() == gone.player() || names(invitation, gone.player()))
                .forEach(this::remove);
    }

    private void pair(Actor actor, Invitation invitation, Player partner) {
        withdraw(invitation.event(), partner.id());
        entries.enterTogether(actor, invitation.event(), List.of(List.of(invitation.from(), partner.id())));
    }

    private Stream<Invitation> open() {
        return stored.get().stream()
                .filter(invitation -> isAlone(tournaments.get(invitation.event()), invitation.from()));
    }

    private boolean isAlone(StoredTournament event, long person) {
        return event.isForPairs()
                && !event.tournament().isDrawn()
                && registration.isRegistered(event, person)
                && !hasAPartner(event, person);
    }

    private boolean hasAPartner(StoredTournament event, long person) {
        return Stream.concat(
                        event.tournament().entries().stream().map(Entry::members),
                        registration.waitingFor(event).stream())
                .anyMatch(line -> line.size() > 1 && line.contains(person));
    }

    private boolean names(Invitation invitation, long person) {
        return players.named(invitation.partner()).stream().anyMatch(player -> player.id() == person);
    }

    private static Invitation find(Stream<Invitation> among, long id) {
        return among.filter(invitation -> invitation.id() == id)
                .findFirst()
                .orElseThrow(() -> ProblemException.conflict("problem.changedMeanwhile"));
    }

    private void remove(Invitation invitation) {
        invitations.remove(invitation.id());
        writes.announce(new RequestsChanged());
    }
}
