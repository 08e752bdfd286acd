package org.videau.app.selfservice;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.security.SecretAttemptLimiter;
import org.videau.app.security.Secrets;
import org.videau.app.store.Writes;
import org.videau.app.tournament.NewlyEntered;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.tournament.Entry;

/** Personal links. One is good for one person in one tournament; only its hash is kept, so each showing makes a new one. */
@Service
public class LinkService {
    private final SecretAttemptLimiter attempts = new SecretAttemptLimiter();
    private final Writes writes;
    private final TournamentService tournaments;
    private final LinkRepository links;

    LinkService(Writes writes, TournamentService tournaments, LinkRepository links) {
        this.writes = writes;
        this.tournaments = tournaments;
        this.links = links;
    }

    /** A new token for each entry. Earlier ones keep working. */
    public Map<Integer, String> issue(Actor actor, long event, List<Integer> entries) {
        return writes.write(actor, Right.ORGANISE, () -> {
            Map<Integer, String> tokens = entries.stream().collect(toMap(entry -> entry, entry -> Secrets.token()));
            tokens.forEach((entry, token) -> links.add(
                    Secrets.hash(token),
                    event,
                    tournaments.get(event).tournament().entry(entry).person()));
            tokens.values().forEach(attempts::handedOut);
            return tokens;
        });
    }

    /** Ends every link of that entry's player in the tournament. */
    public void revoke(Actor actor, long event, int entry) {
        writes.run(actor, Right.ORGANISE, () -> {
            links.remove(event, tournaments.get(event).tournament().entry(entry).person());
            writes.announce(new LinksRevoked());
        });
    }

    /** Whoever signed up under this player's name, and was removed, must not get the real player's page. */
    @EventListener
    void forgetEarlierLinks(NewlyEntered entered) {
        links.remove(entered.event(), entered.player());
    }

    /** For a link as it arrives from outside. */
    public Participant open(String token, String address) {
        return attempts.check(address, token, () -> find(token)).orElseThrow(LinkService::badLink);
    }

    public Participant participant(String token) {
        return find(token).orElseThrow(LinkService::badLink);
    }

    private static ProblemException badLink() {
        return new ProblemException(ProblemException.Kind.FORBIDDEN, "me.badLink");
    }

    /** After a re-buy, a link follows its player to the new entry. */
    private Optional<Participant> find(String token) {
        return links.holder(Secrets.hash(token)).flatMap(holder -> {
            StoredTournament event = tournaments.get(holder.event());
            return event.tournament().entries().stream()
                    .filter(entry -> entry.person() == holder.player())
                    .max(comparing(Entry::isActive).thenComparingInt(Entry::id))
                    .map(entry -> new Participant(event, entry));
        });
    }
}
