package org.videau.app.platform.security;

import java.io.Serializable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;

/**
 * Whoever asks a service for something.
 *
 * @param credential names the account or token behind the actor, so that it can be revoked
 */
public record Actor(String name, Role role, String credential) implements Serializable {
    public static final Actor VISITOR = new Actor("", Role.VISITOR, "");

    /** Whoever can start the program on its data folder can read and change all of it anyway. */
    public static final Actor COMMAND_LINE = new Actor("", Role.ORGANISER, "command line");

    public boolean may(Right right) {
        return role.has(right);
    }

    /** As a session holds it. */
    public Authentication signedIn() {
        return UsernamePasswordAuthenticationToken.authenticated(
                this, null, AuthorityUtils.createAuthorityList("ROLE_" + role));
    }

    /** Players acting for themselves, once a service has checked their link. History shows them without a name. */
    public static Actor players(Role standingIn) {
        return new Actor("", standingIn, "players");
    }
}
