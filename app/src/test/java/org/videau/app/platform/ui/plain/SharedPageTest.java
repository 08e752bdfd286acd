package org.videau.app.platform.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpStatus;
import org.springframework.mock.web.MockAsyncContext;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.videau.app.platform.ui.kit.DataTable;

class SharedPageTest {
    private final List<String> rows = new ArrayList<>(List.of("Ann", "Bob", "Cy"));
    private final Queue<Runnable> lane = new ArrayDeque<>();
    private int drawings;
    private final SharedPage page = new SharedPage(this::draw, () -> 0, lane::add);

    private Snapshot draw(Optional<Snapshot> before) {
        drawings++;
        DataTable table = new DataTable("Names", "Name");
        rows.forEach(table::row);
        return new Snapshot(HttpStatus.OK, new PageContent("Title", "", table.element()), before);
    }

    @Test
    void aPageThatNobodyWatchesIsNotDrawnUntilSomeoneAsks() {
        page.current();
        page.changed();
        page.changed();
        assertThat(lane).isEmpty();
        assertThat(drawings).isOne();

        page.current();
        page.current();
        assertThat(drawings).isEqualTo(2);
    }

    @Test
    void changesThatComeTogetherAreDrawnOnceAndEachSpectatorGetsOnlyWhatIsNew() throws IOException {
        List<Phone> phones = List.of(watch(), watch(), watch());
        rows.add(1, "Di");
        page.changed();
        page.changed();
        runTheLane();

        assertThat(drawings).isEqualTo(2);
        assertThat(phones)
                .allSatisfy(phone -> assertThat(phone.received.toString(UTF_8))
                        .containsOnlyOnce("\"steps\":[[0,3],\"<tr><td>Di</td></tr>\",[3,5]]")
                        .doesNotContain("Ann"));
    }

    @Test
    void aStalledPhoneHoldsUpNobodyAndThenCatchesUp() throws IOException {
        Phone stalled = watch();
        Phone other = watch();
        stalled.ready = false;
        for (String name : List.of("Di", "Eve")) {
            rows.set(0, name);
            page.changed();
            runTheLane();
        }
        assertThat(other.received.toString(UTF_8)).contains("Di", "Eve");

        stalled.ready = true;
        stalled.listener.onWritePossible();
        assertThat(stalled.received.toString(UTF_8))
                .containsSubsequence("Di", "Eve")
                .doesNotContain("Bob");
    }

    @Test
    void aPhoneThatIsFarBehindIsToldToFetchThePage() throws IOException {
        Phone stalled = watch();
        stalled.ready = false;
        for (int change = 0; change < 9; change++) {
            rows.add("Name " + change);
            page.changed();
            runTheLane();
        }
        stalled.ready = true;
        stalled.listener.onWritePossible();
        assertThat(stalled.received.toString(UTF_8)).contains("fetch").doesNotContain("Name");
    }

    @Test
    void aPhoneThatHasGoneIsForgottenAtTheNextTick() throws IOException {
        watch().gone = true;
        page.tick();
        assertThat(page.spectators()).isZero();
    }

    private Phone watch() throws IOException {
        Phone phone = new Phone();
        HttpServletResponse response = new HttpServletResponseWrapper(new MockHttpServletResponse()) {
            @Override
            public ServletOutputStream getOutputStream() {
                return phone;
            }
        };
        new Spectator(new MockAsyncContext(new MockHttpServletRequest(), response), page.current().id, page, () -> {})
                .start();
        runTheLane();
        return phone;
    }

    private void runTheLane() {
        while (!lane.isEmpty()) {
            lane.remove().run();
        }
    }

    private static final class Phone extends ServletOutputStream {
        final ByteArrayOutputStream received = new ByteArrayOutputStream();
        boolean ready = true;
        boolean gone;
        WriteListener listener;

        @Override
        public boolean isReady() {
            return ready;
        }

        @Override
        public void setWriteListener(WriteListener next) {
            listener = next;
        }

        @Override
        public void write(int next) throws IOException {
            if (gone) {
                throw new IOException("Broken pipe");
            }
            received.write(next);
        }
    }
}
