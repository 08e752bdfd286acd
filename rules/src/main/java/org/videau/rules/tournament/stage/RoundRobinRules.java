package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.roundrobin.Groups;

/** Groups in which everyone meets everyone. */
record RoundRobinRules(Stage.RoundRobin stage) implements StageRules {
    private static final int USUAL_GROUP_SIZE = 4;
    private static final int USUAL_QUALIFIERS = 2;

    @Override
    public Settings fit(Settings settings, int players) {
        int groups = stage.groups() == Stage.AUTOMATIC ? Math.max(1, players / USUAL_GROUP_SIZE) : stage.groups();
        if (players < 2 * groups) {
            throw new RefusedException("stage.tooManyGroups", groups, players);
        }
        if (players > Stage.RoundRobin.MAX_GROUP_SIZE * groups) {
            throw new RefusedException("stage.groupTooLarge", Stage.RoundRobin.MAX_GROUP_SIZE, players);
        }
        return Qualifiers.fit(
                settings, new Stage.RoundRobin(groups, stage.returnMatches()), players, groups, USUAL_QUALIFIERS);
    }

    @Override
    public Tournament draw(Tournament tournament) {
        return Groups.draw(tournament, stage);
    }

    /** A group with an odd number of players has a bye in every round, and the newcomer takes them all. Otherwise a group gets more rounds. */
    @Override
    public Stream<Tournament> admit(Tournament tournament, int entry) {
        List<Pairing> byes = Byes.among(tournament.pairings(Flight.GROUP));
        if (byes.isEmpty() && !tournament.ready().isEmpty()) {
            return Groups.join(tournament, stage, entry).stream();
        }
        return byes.stream()
                .limit(1)
                .map(first -> tournament.replacing(byes.stream()
                        .filter(bye -> bye.fixture().group() == first.fixture().group())
                        .map(bye -> Byes.filled(bye, entry))
                        .toArray(Fixture[]::new)));
    }

    @Override
    public Comparator<Entry> rank(Tournament tournament) {
        return comparing((Entry entry) -> entry.status() == Entry.Status.ANNULLED)
                .thenComparing(Tally.order(tournament));
    }

    @Override
    public boolean hasTable() {
        return true;
    }
}
