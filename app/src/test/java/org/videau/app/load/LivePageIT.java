package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.journey.Api;
import org.videau.app.journey.Crowd;
import org.videau.app.journey.RunningApp;

class LivePageIT {
    @Test
    void aPageGoesOnFollowingAfterALostMessageAndGetsOnlyWhatChanged(@TempDir Path folder) throws Exception {
        try (RunningApp app = new RunningApp(folder).start()) {
            Api api = new Api(app);
            String tournament = api.started("knockout", 5, Crowd.names(128));
            List<JsonNode> ready = api.ready(tournament);
            Page page = new Page(app, tournament, "fr", changed -> {}).withPush();

            api.win(ready.get(0), "a");
            await().untilAsserted(() -> assertThat(page.count("\"match done\"")).isOne());
            assertThat(page.pushedCharacters()).isLessThan(15_000);

            page.resynchronise();
            api.win(ready.get(1), "a");
            await().untilAsserted(() -> assertThat(page.count("\"match done\"")).isEqualTo(2));
        }
    }
}
