package org.videau.app.access;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Checks rights. Sessions die with the process, so revocations only need to be remembered for as long. */
@Component
public class Gate {
    private final Set<String> revoked = ConcurrentHashMap.newKeySet();

    public void require(Actor actor, Right right) {
        if (!actor.may(right) || revoked.contains(actor.credential())) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "problem.forbidden." + right);
        }
    }

    public void revoke(String credential) {
        revoked.add(credential);
    }
}
