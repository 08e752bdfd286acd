package org.videau.app.phone;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.videau.app.event.EntryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.Player;
import org.videau.app.platform.security.Actor;
import org.videau.app.programme.InvitationService;
import org.videau.app.programme.RegistrationService;
import org.videau.app.room.AttendanceFlag;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.RoomEvents;

/** Carries out a sign-up, inside a write in which the person or the desk has vouched for it. */
@Component
record Registrar(
        TournamentService tournaments,
        EntryService entries,
        RegistrationService registration,
        AttendanceService attendance,
        InvitationService invitations,
        RoomEvents room) {
    /** A latecomer changes pairings, so an event that has been drawn without them is left to the desk. */
    Receipt register(Actor actor, Player player, SignUp asked) {
        List<String> waitingFor = new ArrayList<>();
        List<String> tooLateFor = new ArrayList<>();
        for (SignUp.Choice choice : asked.events()) {
            StoredTournament event = eventFor(player, choice);
            if (!isIn(event, player) && event.tournament().isDrawn()) {
                tooLateFor.add(event.name());
                continue;
            }
            if (choice.partner().isPresent() && !event.tournament().isDrawn()) {
                invitations.invite(actor, event.id(), player, choice.partner().get());
            } else if (!isIn(event, player)) {
                entries.enter(actor, event.id(), List.of(player));
            }
            registration.noteContact(actor, event.id(), player.id(), asked.contact());
            registration
                    .turnOf(tournaments.get(event.id()), player.id())
                    .ifPresent(turn -> waitingFor.add(event.name()));
        }
        if (asked.here()) {
            room.unfinished().stream()
                    .filter(event -> registration.isRegistered(event, player.id()))
                    .findFirst()
                    .ifPresent(event -> attendance.mark(actor, event.id(), player, AttendanceFlag.CHECKED_IN, true));
        }
        return new Receipt(Optional.empty(), Optional.empty(), waitingFor, tooLateFor);
    }

    /** Someone who comes too late for a jackpot goes into the next. */
    StoredTournament eventFor(Player player, SignUp.Choice choice) {
        StoredTournament chosen = tournaments.get(choice.event());
        return chosen.has(player.id()) ? chosen : registration.stillOpen(choice.event());
    }

    boolean isIn(StoredTournament event, Player player) {
        return event.tournament().activeEntries().stream().anyMatch(entry -> entry.has(player.id()))
                || registration.turnOf(event, player.id()).isPresent();
    }
}
