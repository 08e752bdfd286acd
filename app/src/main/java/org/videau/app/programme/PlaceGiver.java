package org.videau.app.programme;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import org.videau.app.event.Consequences;
import org.videau.app.event.EntryService;
import org.videau.app.event.EventId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.director.Registrations;

/** Inside the write that makes it due: ends invitations, moves a waiting list up, and draws a jackpot that is full and opens the next. */
@Component
class PlaceGiver implements Consequences.Places {

    private static final Pattern NUMBERED = Pattern.compile("(.*?\\D|)(\\d{1,6})");

    private final Writes writes;
    private final WaitingLists lists;
    private final RegistrationRepository registrations;
    private final TournamentService tournaments;
    private final EntryService entries;
    private final FestivalService festivals;
    private final Invitations invitations;
    private final PlaceNews news;

    PlaceGiver(
            Writes writes,
            WaitingLists lists,
            RegistrationRepository registrations,
            TournamentService tournaments,
            EntryService entries,
            FestivalService festivals,
            Invitations invitations,
            PlaceNews news) {
        this.news = news;
        this.invitations = invitations;
        this.writes = writes;
        this.lists = lists;
        this.registrations = registrations;
        this.tournaments = tournaments;
        this.entries = entries;
        this.festivals = festivals;
    }

    @Override
    public void fill(Actor by, EventId id) {
        invitations.removeIf(id, invitation -> !lists.isAlone(tournaments.get(id), invitation.from()));
        RegistrationRepository.Stored stored = lists.of(id);
        if ((stored.waiting().isEmpty() && !stored.terms().jackpot())
                || tournaments.get(id).tournament().isDrawn()) {
            return;
        }
        Registrations before = lists.stateOf(tournaments.get(id));
        Registrations after = before.movedUp();
        List<List<Long>> waiting =
                after.waiting().stream().map(Entrant::members).toList();
        lists.save(id, waiting);
        before.waiting().stream()
                .filter(line -> !after.waiting().contains(line))
                .forEach(line -> {
                    entries.moveUp(by, id, line);
                    line.members().forEach(person -> news.placeGiven(id, person));
                });
        // One whose draw was taken back has had its turn.
        if (!stored.terms().jackpot()
                || !after.isFull()
                || invitations.of(id).anyMatch(invitation -> tournaments.get(id).has(invitation.from()))
                || stored.followedBy().isPresent()) {
            return;
        }
        List<Invitation> unanswered = invitations.of(id).toList();
        StoredTournament full = tournaments.draw(by, id);
        EventId follower = tournaments
                .copy(by, id, nameAfter(full.name()), full.details().date())
                .id();
        festivals.of(id).ifPresent(festival -> festivals.add(by, festival.id(), follower));
        registrations.save(id, stored.terms(), Optional.of(follower));
        writes.announce(new RegistrationChanged(id));
        lists.save(id, List.of());
        lists.save(follower, waiting);
        invitations.removeIf(id, any -> true);
        unanswered.forEach(invitation -> invitations.add(follower, invitation.from(), invitation.partner()));
        registrations.contacts(id).forEach((person, contact) -> {
            if (!full.has(person)) {
                registrations.saveContact(follower, person, contact);
            }
        });
    }

    private static String nameAfter(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        String stem = numbered.matches() ? numbered.group(1) : name + " ";
        String number = String.valueOf(numbered.matches() ? Integer.parseInt(numbered.group(2)) + 1 : 2);
        return stem.substring(0, Math.min(stem.length(), TextLimits.MAX_LENGTH - number.length())) + number;
    }
}
