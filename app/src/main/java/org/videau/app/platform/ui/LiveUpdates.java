package org.videau.app.platform.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.server.Command;
import com.vaadin.flow.shared.Registration;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.Topic;

/** Keeps a component up to date for as long as it is on a screen. */
@SpringComponent
public class LiveUpdates {

    private final ChangeNotices notices;
    private final Lanes lanes;

    LiveUpdates(ChangeNotices notices, Lanes lanes) {
        this.notices = notices;
        this.lanes = lanes;
    }

    /** Refreshes now, and after each change in the topic. Changes that come in a burst cost one refresh. */
    public Registration follow(Component component, Topic topic, Runnable refresh) {
        return follow(component, topic, refresh, lanes.prompt());
    }

    /** For a page that is worked out from the club's whole history. */
    public Registration followAtLeisure(Component component, Topic topic, Runnable refresh) {
        return follow(component, topic, refresh, lanes.leisurely());
    }

    private Registration follow(Component component, Topic topic, Runnable refresh, Executor lane) {
        Follower follower = new Follower(UI.getCurrent(), topic, refresh, lane);
        if (component.isAttached()) {
            follower.start();
        }
        // After a lost message, Vaadin detaches and attaches the whole page again.
        Registration listeners = Registration.combine(
                component.addDetachListener(gone -> follower.stop()),
                component.addAttachListener(back -> follower.start()));
        refresh.run();
        return () -> {
            listeners.remove();
            follower.stop();
        };
    }

    private final class Follower {
        private final AtomicBoolean due = new AtomicBoolean();
        private final UI screen;
        private final Topic topic;
        private final Runnable refresh;
        private final Executor lane;
        private @Nullable Runnable unsubscribe;
        private long upToDateAt = notices.count();

        Follower(UI screen, Topic topic, Runnable refresh, Executor lane) {
            this.lane = lane;
            this.screen = screen;
            this.topic = topic;
            this.refresh = refresh;
        }

        void start() {
            if (unsubscribe == null) {
                unsubscribe = notices.subscribe(topic, this::changed);
                if (notices.count() != upToDateAt) {
                    changed();
                }
            }
        }

        void stop() {
            if (unsubscribe != null) {
                unsubscribe.run();
                unsubscribe = null;
                upToDateAt = -1;
            }
        }

        private void changed() {
            if (due.compareAndSet(false, true)) {
                deliver(screen, lane, () -> {
                    due.set(false);
                    if (unsubscribe != null) {
                        refresh.run();
                    }
                });
            }
        }
    }

    /** The writer's own screen is refreshed in the same response; it does not wait for the others. */
    private static void deliver(UI screen, Executor lane, Command update) {
        if (screen.equals(UI.getCurrent())) {
            access(screen, update);
        } else {
            lane.execute(() -> access(screen, update));
        }
    }

    /** Runs it once the screen is free, without waiting for that. */
    static void access(UI screen, Command update) {
        try {
            screen.accessLater(update::execute, () -> {}).run();
        } catch (UIDetachedException closed) {
            // Closed in the meantime: there is nothing left to do.
        }
    }
}
