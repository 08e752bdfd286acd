package org.videau.app.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Role;
import org.videau.app.access.Secrets;
import org.videau.app.access.Typed;
import org.videau.app.store.Store;

/** The first organiser, and signing in. */
@Service
public class AccountService {
    private final Store store;
    private final AccountRepository accounts;
    private final Passwords passwords;

    /** Never stored: each start without an organiser prints a new one. */
    private final String setupToken = Secrets.token();

    AccountService(Store store, AccountRepository accounts, Passwords passwords) {
        this.store = store;
        this.accounts = accounts;
        this.passwords = passwords;
    }

    public boolean needsSetup() {
        return accounts.all().isEmpty();
    }

    String setupToken() {
        return setupToken;
    }

    public boolean isSetupLink(String token) {
        return needsSetup() && MessageDigest.isEqual(token.getBytes(UTF_8), setupToken.getBytes(UTF_8));
    }

    public void createFirstOrganiser(String token, String name, String password) {
        store.runChecked(() -> {
            if (!isSetupLink(token)) {
                throw new ProblemException(ProblemException.Kind.FORBIDDEN, "setup.spent");
            }
            accounts.add(Typed.required(name, "field.name"), passwords.hash(password), Role.ORGANISER);
        });
    }

    Optional<Actor> authenticate(String name, String password) {
        Optional<AccountRepository.Credentials> known = accounts.named(name);
        if (known.isEmpty()) {
            passwords.matchNothing();
        }
        return known.filter(found -> passwords.matches(password, found.passwordHash()))
                .map(AccountRepository.Credentials::actor);
    }
}
