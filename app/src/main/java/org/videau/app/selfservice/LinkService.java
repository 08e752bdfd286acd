package org.videau.app.selfservice;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.videau.app.player.PlayerEvents;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.registration.RegistrationService;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.security.SecretAttemptLimiter;
import org.videau.app.security.Secrets;
import org.videau.app.store.Writes;
import org.videau.app.tournament.NewlyEntered;
import org.videau.app.tournament.TournamentService;

/** Personal links: one for each person, good for whatever they enter. */
@Service
public class LinkService {
    private final SecretAttemptLimiter attempts = new SecretAttemptLimiter();
    private final Writes writes;
    private final TournamentService tournaments;
    private final PlayerService players;
    private final LinkRepository links;
    private final LinkKey key;

    private final RegistrationService registration;

    LinkService(
            Writes writes,
            TournamentService tournaments,
            PlayerService players,
            LinkRepository links,
            LinkKey key,
            RegistrationService registration) {

        this.registration = registration;
        this.writes = writes;
        this.tournaments = tournaments;
        this.players = players;
        this.links = links;
        this.key = key;
    }

    /** The same link each time, until it is revoked. It is never one that somebody got by signing up. */
    public String of(Actor actor, long player) {
        return writes.write(actor, Right.ORGANISE, () -> {
            long id = players.get(player).id();
            String token = links.saltsOf(id).entrySet().stream()
                    .filter(link -> Secrets.hash(key.linkFor(link.getValue())).equals(link.getKey()))
                    .map(link -> key.linkFor(link.getValue()))
                    .findFirst()
                    .orElseGet(() -> make(id, null));
            attempts.handedOut(token);
            return token;
        });
    }

    /** By player, in one write. */
    public Map<Long, String> ofAll(Actor actor, List<Long> people) {
        return writes.write(
                actor,
                Right.ORGANISE,
                () -> people.stream().distinct().collect(toMap(player -> player, player -> of(actor, player))));
    }

    /** Ends every link of the player's. The next one shown is new. */
    public void revoke(Actor actor, long player) {
        writes.run(actor, Right.ORGANISE, () -> {
            links.removeAll(players.get(player).id());
            writes.announce(new LinksRevoked());
        });
    }

    /** Inside the write that has just added the player. */
    String forNewcomer(long player, long event) {
        String token = make(player, event);
        attempts.handedOut(token);
        return token;
    }

    /** Someone who cancels keeps their page, to come back by. */
    void noteThatItsHolderLeft(String token) {
        links.noteThatItsHolderLeft(Secrets.hash(token));
    }

    /** For entering by the link itself, which proves that it is still the same person. */
    <T> T outlasting(String token, Supplier<T> entering) {
        Runnable putBack = links.keep(Secrets.hash(token));
        T result = entering.get();
        putBack.run();
        return result;
    }

    /** Whoever signed up under this player's name, and was removed, must not get the real player's page. */
    @EventListener
    void forgetEarlierLinks(NewlyEntered entered) {
        if (!registration.isRegisteredAround(entered.event(), entered.player())) {
            registration
                    .eventsAround(entered.event())
                    .forEach(event -> links.removeThoseFrom(event.id(), entered.player()));
        }
    }

    @EventListener
    void follow(PlayerEvents.Deleted deleted) {
        links.removeAll(deleted.player());
    }

    @EventListener
    void follow(PlayerEvents.Anonymised anonymised) {
        links.removeAll(anonymised.player());
    }

    /** For a link as it arrives from outside. */
    public LinkHolder open(String token, String address) {
        return attempts.check(address, token, () -> find(token)).orElseThrow(LinkService::badLink);
    }

    /** As {@link #open}, for a link that a browser has kept and that may no longer be good. */
    public Optional<LinkHolder> ifGood(String token, String address) {
        try {
            return Optional.of(open(token, address));
        } catch (ProblemException revoked) {
            return Optional.empty();
        }
    }

    public LinkHolder holder(String token) {
        return find(token).orElseThrow(LinkService::badLink);
    }

    public Participant participant(String token, long event) {
        return holder(token)
                .in(tournaments.get(event))
                .orElseThrow(() -> new ProblemException(ProblemException.Kind.FORBIDDEN, "me.notYourMatch"));
    }

    /** As {@link #participant}, but for a team only its captain. */
    Participant spokesperson(String token, long event) {
        Participant me = participant(token, event);
        if (!holder(token).speaksFor(me)) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "team.captainOnly");
        }
        return me;
    }

    private String make(long player, @Nullable Long signedUpFor) {
        String salt = Secrets.token();
        String token = key.linkFor(salt);
        links.add(Secrets.hash(token), player, salt, signedUpFor);
        return token;
    }

    private static ProblemException badLink() {
        return new ProblemException(ProblemException.Kind.FORBIDDEN, "me.badLink");
    }

    /** A link that came with an entry goes when the desk removes it, and comes back if that is undone. */
    private Optional<LinkHolder> find(String token) {
        return links.find(Secrets.hash(token))
                .filter(link -> link.restsOn() == null || isStillIn(link.holder(), link.restsOn()))
                .map(LinkRepository.Found::holder);
    }

    private boolean isStillIn(LinkHolder holder, long event) {
        return holder.in(tournaments.get(event)).isPresent()
                || (holder.isForEveryEvent() && registration.isRegisteredAround(event, holder.player()));
    }
}
