package org.videau.app.account;

import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.stereotype.Component;
import org.videau.app.access.Actor;

/** Checks the sign-in form, and makes the account's {@link Actor} the session's principal. */
@Component
class SignIn implements AuthenticationProvider {
    private final AccountService accounts;

    SignIn(AccountService accounts) {
        this.accounts = accounts;
    }

    @Override
    public Authentication authenticate(Authentication form) {
        Actor actor = accounts.authenticate(form.getName(), String.valueOf(form.getCredentials()))
                .orElseThrow(() -> new BadCredentialsException("Wrong name or password"));
        return UsernamePasswordAuthenticationToken.authenticated(
                actor, null, AuthorityUtils.createAuthorityList("ROLE_" + actor.role()));
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }
}
