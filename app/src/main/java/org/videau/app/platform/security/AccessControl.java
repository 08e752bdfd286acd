package org.videau.app.platform.security;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import org.videau.app.platform.text.ProblemException;

/** Checks rights. Sessions die with the process, so who has signed in only needs to be remembered for as long. */
@Component
public class AccessControl {
    private final Map<String, Boolean> stillValid = new ConcurrentHashMap<>();

    public void require(Actor actor, Right right) {
        if (!actor.may(right) || isRevoked(actor)) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "problem.forbidden." + right);
        }
    }

    public boolean isRevoked(Actor actor) {
        return !stillValid.getOrDefault(actor.credential(), true);
    }

    public void signedIn(Actor actor) {
        stillValid.putIfAbsent(actor.credential(), true);
    }

    public void revoke(Actor actor) {
        stillValid.put(actor.credential(), false);
    }

    /** Whoever signed in with any other credential loses their rights. */
    public void keepOnly(Set<String> credentials) {
        stillValid.replaceAll((credential, valid) -> credentials.contains(credential));
    }
}
