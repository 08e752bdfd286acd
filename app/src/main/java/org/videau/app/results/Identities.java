package org.videau.app.results;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.videau.app.player.Contact;
import org.videau.app.player.Lookup;
import org.videau.app.player.Member;
import org.videau.app.player.People;
import org.videau.app.player.Player;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Secrets;
import org.videau.rules.text.Names;

/** Says who each name in a sheet of results is: by the organiser's word, a licence, an earlier import, and then the name. */
final class Identities {
    private final People people;
    private final Map<String, Long> earlier;
    private final Map<Member, List<Player>> found = new LinkedHashMap<>();

    /** {@code sameAs} leads from a player that the sheet would add to the one that they really are. */
    private final Map<Long, Long> sameAs;

    Identities(People people, Map<String, Long> earlier, Map<Long, Long> sameAs) {
        this.people = people;
        this.earlier = earlier;
        this.sameAs = sameAs;
    }

    /** Every name must be met before any is asked for, since a name may be the same as one further down. */
    void meet(Member written) {
        found.computeIfAbsent(written, first -> {
            List<Player> known = people.withLicence(written)
                    .or(() -> Optional.ofNullable(earlier.get(hash(written))).flatMap(people::withId))
                    .map(List::of)
                    .orElseGet(() -> people.find(written));
            if (known.size() == 1) {
                people.noteLicence(known.get(0), written.contact());
            }
            return known.isEmpty() ? List.of(people.addNewcomer(written)) : known;
        });
    }

    /** Someone whom the sheet would add has a negative id. */
    Player of(Member written) {
        List<Player> players = requireNonNull(found.get(written));
        if (players.size() > 1) {
            throw ProblemException.invalid(
                    "player.severalCalled", written.details().name());
        }
        Player player = players.get(0);
        // Bounded, in case two names were each said to be the other.
        for (int step = 0; step < sameAs.size() && sameAs.containsKey(player.id()); step++) {
            player = people.withId(requireNonNull(sameAs.get(player.id()))).orElse(player);
        }
        return player;
    }

    /** What is kept of a name: enough to know it again, and not the name itself. */
    static String hash(Member written) {
        return Secrets.hash(String.join(
                "\n",
                Lookup.key(written.details().name()),
                Names.fold(written.details().club()),
                Contact.licenceKey(written.contact().licence())));
    }
}
