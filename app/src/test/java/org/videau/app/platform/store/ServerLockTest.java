package org.videau.app.platform.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Patience.await;
import static org.videau.app.Refusals.assertRefused;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.test.util.ReflectionTestUtils;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.TestDatabase;
import org.videau.app.event.StoredTournament;

@Tag("persistence")
@EnabledIfSystemProperty(named = "videau.test.postgres", matches = ".+", disabledReason = "Needs a PostgreSQL server")
class ServerLockTest {

    @Test
    void afterTheServerRestartsOnlyOneCopyWritesAndItSeesWhatTheOtherWrote(@TempDir Path folder) {
        String[] database = TestDatabase.flags();
        try (Install first = Install.in(folder.resolve("first"), database)) {
            Club club = first.get(Club.class);
            StoredTournament event = club.knockout(4);
            dropTheLock(first);

            try (Install second = Install.in(folder.resolve("second"), database)) {
                second.get(Club.class).win(event, 1);
                assertRefused(() -> club.win(event, 2), "start.alreadyRunning");
            }

            await().ignoreExceptions()
                    .until(() -> club.win(event, 2).tournament().pairing(3).isPlayable());
            assertRefused(() -> Install.in(folder.resolve("third"), database), "start.alreadyRunning");
        }
    }

    @Test
    void theServerSoonNoticesThatTheLocksHolderHasLostPower(@TempDir Path folder) throws SQLException {
        try (Install install = Install.in(folder, TestDatabase.flags())) {
            Connection holder = (Connection) ReflectionTestUtils.getField(install.get(ServerLock.class), "holder");
            String silence =
                    "select current_setting('tcp_keepalives_idle')::int + current_setting('tcp_keepalives_interval')::int * current_setting('tcp_keepalives_count')::int";

            assertThat(Schema.number(holder, silence)).isBetween(1L, 60L);
            assertThat(install.sql().queryForObject(silence, Long.class)).isBetween(1L, 60L);
        }
    }

    /** A restart does this to every connection. */
    private static void dropTheLock(Install install) {
        assertThat(install.sql().queryForObject("""
                select pg_terminate_backend(pid, 10000) from pg_locks
                where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())
                """, Boolean.class)).isTrue();
    }
}
