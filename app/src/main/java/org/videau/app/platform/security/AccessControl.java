package org.videau.app.platform.security;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import org.videau.app.platform.text.ProblemException;

/** Checks rights. Sessions die with the process, so who has signed in only needs to be remembered for as long. */
@Component
public class AccessControl {
    private static final String PASSED_ON = " > ";

    private final Map<String, Boolean> stillValid = new ConcurrentHashMap<>();
    private final Set<String> endedPasses = ConcurrentHashMap.newKeySet();

    public void require(Actor actor, Right right) {
        if (!actor.may(right) || isRevoked(actor)) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "problem.forbidden." + right);
        }
    }

    public boolean isRevoked(Actor actor) {
        return endedPasses.contains(actor.credential())
                || !stillValid.getOrDefault(actor.credential().split(PASSED_ON, -1)[0], true);
    }

    public void signedIn(Actor actor) {
        stillValid.putIfAbsent(actor.credential(), true);
    }

    /** Someone who acts on the giver's credential, and loses their rights with it. */
    public static Actor pass(Actor giver, String name, Role role) {
        return new Actor(name, role, giver.credential() + PASSED_ON + Secrets.token());
    }

    public void end(Actor pass) {
        endedPasses.add(pass.credential());
    }

    /** Whoever signed in with any other credential loses their rights. */
    public void keepOnly(Set<String> credentials) {
        stillValid.replaceAll((credential, valid) -> credentials.contains(credential));
    }
}
