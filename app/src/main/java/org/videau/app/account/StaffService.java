package org.videau.app.account;

import java.util.List;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.Gate;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.access.Role;
import org.videau.app.access.Typed;
import org.videau.app.store.Store;

/** The accounts of the club's staff. */
@Service
public class StaffService {
    private final Store store;
    private final Gate gate;
    private final AccountRepository accounts;
    private final Passwords passwords;

    StaffService(Store store, Gate gate, AccountRepository accounts, Passwords passwords) {
        this.store = store;
        this.gate = gate;
        this.accounts = accounts;
        this.passwords = passwords;
    }

    public List<Account> all(Actor actor) {
        gate.require(actor, Right.ORGANISE);
        return accounts.all().stream()
                .map(AccountRepository.Credentials::account)
                .toList();
    }

    public void add(Actor actor, String name, String password, Role role) {
        store.run(actor, Right.ORGANISE, () -> {
            if (accounts.named(name).isPresent()) {
                throw ProblemException.invalid("staff.nameTaken", name);
            }
            accounts.add(Typed.required(name, "field.name"), passwords.hash(password), role);
        });
    }

    /** Sessions opened with the old password lose their rights. */
    public void setPassword(Actor actor, long id, String password) {
        gate.revoke(store.write(actor, Right.ORGANISE, () -> {
            String credential = find(id).actor().credential();
            accounts.setPassword(id, passwords.hash(password));
            return credential;
        }));
    }

    public void remove(Actor actor, long id) {
        gate.revoke(store.write(actor, Right.ORGANISE, () -> {
            String credential = find(id).actor().credential();
            accounts.remove(id);
            if (accounts.all().stream().noneMatch(left -> left.account().role() == Role.ORGANISER)) {
                throw ProblemException.invalid("staff.lastOrganiser");
            }
            return credential;
        }));
    }

    private AccountRepository.Credentials find(long id) {
        return accounts.all().stream()
                .filter(known -> known.account().id() == id)
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("staff.unknown"));
    }
}
