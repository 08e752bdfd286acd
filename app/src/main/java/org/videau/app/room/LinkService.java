package org.videau.app.room;

import org.videau.app.access.Actor;
import java.util.Collections;
import org.videau.rules.tournament.Entry;
import org.videau.app.tournament.Event;
import java.util.List;
import java.util.Map;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.access.Secrets;
import org.springframework.stereotype.Service;
import org.videau.app.store.Store;
import org.videau.rules.tournament.Tournament;
import org.videau.app.tournament.TournamentService;
import static java.util.stream.Collectors.toMap;
import static java.util.Comparator.comparing;

/** Personal links. One is good for one person in one tournament; only its hash is kept, so each showing makes a new one. */
@Service
public class LinkService {
    private final Store store;
    private final TournamentService tournaments;
    private final LinkRepository links;

    LinkService(Store store, TournamentService tournaments, LinkRepository links) {
        this.store = store;
        this.tournaments = tournaments;
        this.links = links;
    }

    /** A new token for each entry. Earlier ones keep working. */
    public Map<Integer, String> issue(Actor actor, long event, List<Integer> entries) {
        return store.write(actor, Right.ORGANISE, () -> {
            Map<Integer, String> tokens = entries.stream().collect(toMap(entry -> tournaments.get(event).tournament().entry(entry).id(), entry -> Secrets.token()));
            tokens.forEach((entry, token) -> links.add(Secrets.hash(token), event, entry));
            return tokens;
        });
    }

    /** Ends every link of that entry's player in the tournament. */
    public void revoke(Actor actor, long event, int entry) {
        store.run(actor, Right.ORGANISE, () -> {
            Tournament tournament = tournaments.get(event).tournament();
            links.remove(event, entriesOfSamePerson(tournament, entry).stream().map(Entry::id).toList());
            store.touch(RoomService.ROOM);
        });
    }

    /** After a re-buy, a link follows its player to the new entry. */
    public Participant participant(String token) {
        LinkRepository.Holder holder = links.holder(Secrets.hash(token)).orElseThrow(() -> new ProblemException(ProblemException.Kind.FORBIDDEN, "me.badLink"));
        Event event = tournaments.get(holder.event());
        return new Participant(event, Collections.max(entriesOfSamePerson(event.tournament(), holder.entry()), comparing(Entry::isActive).thenComparingInt(Entry::id)));
    }

    private static List<Entry> entriesOfSamePerson(Tournament tournament, int entry) {
        long person = tournament.entry(entry).person();
        return tournament.entries().stream().filter(other -> other.person() == person).toList();
    }
}
