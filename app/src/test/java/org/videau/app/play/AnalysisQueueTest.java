package org.videau.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;
import static org.videau.app.Refusals.assertRefused;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.rules.board.Side;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

class AnalysisQueueTest {

    private final Semaphore analysesAllowed = new Semaphore(0);
    private final AnalysisQueue queue = new AnalysisQueue(
            new EngineTime() {
                @Override
                public <T> T think(Supplier<T> thought) {
                    analysesAllowed.acquireUninterruptibly();
                    return super.think(thought);
                }
            },
            new ChangeNotices());

    @AfterEach
    void stop() {
        queue.stop();
        analysesAllowed.release();
    }

    @Test
    void visitorsCannotTakeThePlacesOrTheTurnsOfOthers() {
        IntStream.range(0, AnalysisQueue.PLACES_IN_A_LANE)
                .forEach(match -> queue.request(match(match), visitor("browser " + match)));
        assertRefused(() -> queue.request(match(20), visitor("another")), "analysis.busy");

        AnalysisJob ofTheClub = queue.request(match(20), Asker.THE_CLUB);
        AnalysisJob ofAPlayer = queue.request(match(21), new Asker(Asker.Lane.PLAYERS, "phone", "room"));
        assertThat(ofTheClub.shareDone()).isZero();
        // One visitor's match may be under way already.
        analysesAllowed.release(3);

        await().until(ofAPlayer::isOver);
        assertThat(ofTheClub.shareDone()).isOne();
        assertThat(ofTheClub.analysis().orElseThrow().of(Side.WHITE).unforcedMoves())
                .isOne();
    }

    @Test
    void oneBrowserHasTwoPlacesAndAskingAgainTakesNone() {
        AnalysisJob first = queue.request(match(0), visitor("one"));
        queue.request(match(1), visitor("one"));

        assertRefused(() -> queue.request(match(2), visitor("one")), "analysis.busy");
        assertThat(queue.request(match(0), visitor("one"))).isSameAs(first);
    }

    @Test
    void aRecordPastTheLimitIsRefused() {
        Replay one = match(0);
        Replay endless = new Replay(
                one.transcript(),
                one.score(),
                Collections.nCopies(AnalysisQueue.MOST_STEPS + 1, one.frames().get(0)),
                List.of());

        assertRefused(() -> queue.request(endless, Asker.THE_CLUB), "analysis.tooLong");
    }

    private static Asker visitor(String browser) {
        return new Asker(Asker.Lane.VISITORS, browser, "room");
    }

    /** Each number gives another. */
    private static Replay match(int number) {
        return Replay.of(Transcript.read(((number + 2)
                        + " point match\nGame 1\nAnn : 0   Bob : 0\n1) 31: 8/5 6/5      42: 8/4 6/4\n    Wins 1 point")
                .getBytes(UTF_8)));
    }
}
