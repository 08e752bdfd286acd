package org.videau.rules.tournament.stage;

import java.util.List;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Pairing;

/** The free places that a latecomer can take. */
final class Byes {
    private Byes() {}

    static List<Pairing> among(List<Pairing> pairings) {
        return pairings.stream()
                .filter(pairing -> pairing.state() == Pairing.State.BYE)
                .toList();
    }

    static Fixture filled(Pairing bye, int entry) {
        Fixture fixture = bye.fixture();
        return fixture.a().equals(fixture.isFedBy(Feed.KEPT) ? Feed.KEPT : Feed.NOBODY)
                ? fixture.fedBy(Feed.entry(entry), fixture.b())
                : fixture.fedBy(fixture.a(), Feed.entry(entry));
    }
}
