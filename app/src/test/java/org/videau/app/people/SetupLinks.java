package org.videau.app.people;

import org.videau.app.platform.security.Actor;

/** The one-time link's secret, which the program only prints. */
public final class SetupLinks {
    private SetupLinks() {}

    public static String tokenOf(AccountService accounts) {
        return accounts.setupToken();
    }

    public static Actor signIn(AccountService accounts, String name, String password) {
        return accounts.authenticate(name, password).orElseThrow();
    }
}
