package org.videau.app.store;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Tells listeners about changes once they are safely stored. */
@Component
public class Changes {
    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();

    private final AtomicLong published = new AtomicLong();

    private record Subscription(Set<Topic> topics, Runnable listener) {}

    /** The listener runs on the writer's thread, so it must only hand work over. Run the result to stop listening. */
    public Runnable subscribe(Set<Topic> topics, Runnable listener) {
        Subscription subscription = new Subscription(topics, listener);
        subscriptions.add(subscription);
        return () -> subscriptions.remove(subscription);
    }

    /** Goes up with each publication, so that a late subscriber can tell whether it has missed one. */
    public long count() {
        return published.get();
    }

    public void publish(Set<Topic> changed) {
        published.incrementAndGet();
        boolean all = changed.stream().anyMatch(Topic::coversAll);
        for (Subscription subscription : subscriptions) {
            if (all || !Collections.disjoint(changed, subscription.topics())) {
                subscription.listener().run();
            }
        }
    }
}
