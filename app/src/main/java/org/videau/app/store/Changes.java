package org.videau.app.store;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Tells listeners about changes once they are safely stored. */
@Component
public class Changes {
    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();

    private record Subscription(Set<Topic> topics, Runnable listener) {}

    /** The listener runs on the writer's thread, so it must only hand work over. Run the result to stop listening. */
    public Runnable subscribe(Set<Topic> topics, Runnable listener) {
        Subscription subscription = new Subscription(topics, listener);
        subscriptions.add(subscription);
        return () -> subscriptions.remove(subscription);
    }

    public void publish(Set<Topic> changed) {
        boolean all = changed.stream().anyMatch(Topic::coversAll);
        for (Subscription subscription : subscriptions) {
            if (all || !Collections.disjoint(changed, subscription.topics())) {
                subscription.listener().run();
            }
        }
    }
}
