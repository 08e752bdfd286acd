package org.videau.app.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.app.event.EventId;
import org.videau.app.people.Player;
import org.videau.app.people.RatingRules;

/** Carrying on from an earlier list must give what a replay from the start gives. */
class CareersTest {
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);
    private static final RatingRules RULES = new RatingRules(1500, true);
    private static final List<Player> PLAYERS = LongStream.range(0, 12)
            .mapToObj(id -> new Player(id, "Player " + id % 5, "", "", id % 3 == 0 ? 1600.0 : null, null))
            .toList();

    private long lastId;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void afterAnyResultsCorrectionsAndDeletions(long seed) {
        Random random = new Random(seed);
        List<List<DatedMatch>> events = new ArrayList<>(Collections.nCopies(6, List.of()));
        Timeline timeline = Timeline.EMPTY;
        Careers careers = Careers.ofNoMatch(PLAYERS, RULES);
        for (int step = 0; step < 300; step++) {
            int event = random.nextInt(events.size());
            events.set(event, changed(events.get(event), event, random));
            timeline = timeline.of(List.copyOf(events));
            List<DatedMatch> inOrder = events.stream()
                    .flatMap(List::stream)
                    .sorted(DatedMatch.IN_ORDER_PLAYED)
                    .toList();
            assertThat(timeline.inOrder()).isEqualTo(inOrder);

            Careers before = careers;
            List<?> shownBefore = shown(before);
            careers = careers.of(inOrder, CareersTest::player);
            assertThat(shown(careers))
                    .isEqualTo(shown(Careers.ofNoMatch(PLAYERS, RULES).of(inOrder, CareersTest::player)));
            assertThat(shown(before)).as("what a reader already holds").isEqualTo(shownBefore);
        }
    }

    @Test
    void aNewcomerCostsNoReplayAndAnyOtherChangeStartsAgain() {
        Random random = new Random(1);
        List<DatedMatch> matches = List.of();
        while (matches.size() < 10) {
            matches = changed(matches, 1 + random.nextInt(4), random);
        }
        List<DatedMatch> inOrder =
                matches.stream().sorted(DatedMatch.IN_ORDER_PLAYED).toList();
        Careers known = Careers.ofNoMatch(PLAYERS, RULES).of(inOrder, CareersTest::player);
        List<Player> more = new ArrayList<>(PLAYERS);
        more.addAll(
                List.of(new Player(20, "Rated", "", "", 1700.0, null), new Player(21, "Unrated", "", "", null, null)));

        Careers joined = known.withPlayers(List.copyOf(more), RULES).of(inOrder, CareersTest::player);

        assertThat(shown(joined)).isEqualTo(shown(Careers.ofNoMatch(more, RULES).of(inOrder, CareersTest::player)));
        assertThat(joined.bestFirst())
                .filteredOn(career -> career.player().id() != 20)
                .usingElementComparator((one, other) -> one == other ? 0 : 1)
                .isEqualTo(known.bestFirst());
        more.set(0, new Player(0, "Player 0", "", "", 1400.0, null));
        for (Careers afresh :
                List.of(joined.withPlayers(more, RULES), known.withPlayers(PLAYERS, new RatingRules(1400, true)))) {
            assertThat(afresh.bestFirst())
                    .isNotEmpty()
                    .allMatch(career -> career.steps().isEmpty());
        }
    }

    private List<DatedMatch> changed(List<DatedMatch> matches, int event, Random random) {
        List<DatedMatch> next = new ArrayList<>(random.nextInt(15) == 0 ? List.of() : matches);
        long id = !next.isEmpty() && random.nextInt(3) == 0
                ? next.remove(random.nextInt(next.size())).id()
                : ++lastId;
        int winner = random.nextInt(PLAYERS.size());
        if (random.nextInt(5) > 0) {
            next.add(new DatedMatch(
                    id,
                    FIRST_DAY.plusDays(event + random.nextInt(3)),
                    Instant.EPOCH,
                    new DatedMatch.Source(
                            Optional.of(new EventId(event)), "", FIRST_DAY.plusDays(event / 2), event == 5, event != 2),
                    winner,
                    (winner + 1 + random.nextInt(PLAYERS.size() - 1)) % PLAYERS.size(),
                    1 + random.nextInt(9),
                    null));
        }
        return next;
    }

    private static Player player(long id) {
        return PLAYERS.get((int) id);
    }

    private static List<?> shown(Careers careers) {
        return List.of(
                careers.table().since(),
                careers.table().lines().stream()
                        .map(line -> List.of(
                                line.career().player(),
                                line.gained(),
                                line.career().rating(),
                                line.career().wins(),
                                List.copyOf(line.career().steps())))
                        .toList());
    }
}
