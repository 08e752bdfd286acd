package org.videau.app.selfservice;

import java.util.List;
import java.util.Optional;
import org.videau.app.player.PlayerDraft;
import org.videau.app.problem.ProblemException;

/**
 * What someone asks for from a phone.
 *
 * @param contact may be empty
 * @param here whether it also checks them in
 */
public record SignUp(List<Choice> events, String contact, boolean here) {
    public record Choice(long event, Optional<PlayerDraft> partner) {}

    public SignUp {
        if (events.isEmpty()) {
            throw ProblemException.invalid("signUp.chooseAnEvent");
        }
    }

    /** One event, alone. */
    public static SignUp of(long event, boolean here) {
        return new SignUp(List.of(new Choice(event, Optional.empty())), "", here);
    }
}
