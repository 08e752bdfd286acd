package org.videau.app.platform.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.Topic;

@ViewTest
class LiveUpdatesTest {
    @Test
    void aChangeThatComesWhileStoppingIsDropped(Visit visit) {
        visit.as(Actor.VISITOR);
        ChangeNotices notices = new ChangeNotices();
        Lanes lanes = new Lanes(notices);
        LiveUpdates live = new LiveUpdates(notices, lanes);
        AtomicInteger refreshes = new AtomicInteger();
        live.follow(UI.getCurrent(), Topic.of(TimePassed.class), refreshes::incrementAndGet);

        lanes.stop();
        CompletableFuture.runAsync(() -> notices.publish(new TimePassed())).join();

        assertThat(refreshes).hasValue(1);
    }
}
