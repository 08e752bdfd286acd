package org.videau.app.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.app.db.Tables.PLAYER;
import static org.videau.app.db.Tables.TOURNAMENT;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ClubTest;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.text.ProblemException;

@ClubTest
@Timeout(20)
class ReadCacheTest {
    @Autowired
    private Writes writes;

    @Autowired
    private ReadCaches caches;

    @Autowired
    private Club club;

    private final AtomicInteger loads = new AtomicInteger();

    @Test
    void aValueLastsUntilSomethingThatItWasMadeFromChanges() {
        StoredTournament event = club.knockout(4);
        StoredTournament other = club.knockout(4);
        Supplier<Integer> ready = caches.single(() -> counted(
                () -> club.tournaments().get(event.id()).tournament().ready().size()));
        assertThat(ready.get()).isEqualTo(2);

        club.win(other, 1);
        club.players().add(ORGANISER, Club.newcomer());
        assertThat(ready.get()).isEqualTo(2);
        assertThat(loads).hasValue(1);

        club.win(event, 1);
        assertThat(ready.get()).isOne();

        writes.runWithoutActor(() -> writes.announce(new RowsRewritten()));
        assertThat(ready.get()).isOne();
        assertThat(loads).hasValue(3);
    }

    @Test
    void whatAWriteHasReadIsItsOwnUntilItCommitsAndGoesIfItIsRefused() {
        StoredTournament event = club.knockout(2);
        Supplier<Boolean> played = () -> club.tournaments().get(event.id()).hasAResult();

        assertRefused(
                () -> writes.runWithoutActor(() -> {
                    club.win(event, 1);
                    assertThat(played.get()).isTrue();
                    assertThat(CompletableFuture.supplyAsync(played).join())
                            .as("for a reader, who does not wait")
                            .isFalse();
                    assertThat(played.get()).isTrue();
                    throw ProblemException.invalid("history.nothingToUndo");
                }),
                "history.nothingToUndo");

        assertThat(played.get()).isFalse();
    }

    @Test
    void aWriteDoesNotWaitForAReaderWhoseValueItMakesStale() {
        StoredTournament event = club.knockout(2);
        Supplier<Boolean> played = caches.single(() -> {
            boolean before = club.tournaments().get(event.id()).hasAResult();
            if (!before) {
                CompletableFuture.runAsync(() -> club.win(event, 1)).join();
            }
            return before;
        });

        assertThat(played.get()).isFalse();
        assertThat(played.get()).isTrue();
    }

    @Test
    void aLoadIsDoneAgainIfAWriteCameBetweenItsQueries(@Autowired DSLContext sql) {
        Supplier<Integer> gap = caches.single(() -> counted(() -> {
            int first = sql.fetchCount(PLAYER);
            if (loads.get() == 1) {
                CompletableFuture.runAsync(() -> club.players().add(ORGANISER, Club.newcomer()))
                        .join();
            }
            return sql.fetchCount(PLAYER) - first;
        }));

        assertThat(gap.get()).isZero();
    }

    private <T> T counted(Supplier<T> load) {
        loads.incrementAndGet();
        return load.get();
    }

    @Test
    void ofAllTheEventsOnlyTheBatchThatChangedIsReadAgain(@Autowired DSLContext sql) {
        List<StoredTournament> events =
                Stream.generate(() -> club.knockout(2)).limit(40).toList();
        Supplier<List<Integer>> batches = caches.inBatches(
                () -> sql.select(TOURNAMENT.ID).from(TOURNAMENT).fetch(TOURNAMENT.ID),
                ids -> counted(
                        () -> sql.fetchCount(TOURNAMENT, TOURNAMENT.ID.in(ids), TOURNAMENT.STATUS.eq("RUNNING"))));
        Supplier<Integer> running = caches.single(
                () -> batches.get().stream().mapToInt(count -> count).sum());
        int all = running.get();
        assertThat(loads.getAndSet(0)).isGreaterThan(1);

        club.win(events.get(0), 1);
        assertThat(running.get()).isEqualTo(all - 1);
        assertThat(loads).hasValue(1);

        StoredTournament added = club.knockout(2);
        assertThat(running.get()).isEqualTo(all);
        club.tournaments().delete(ORGANISER, added.id());
        assertThat(running.get()).isEqualTo(all - 1);
    }
}
