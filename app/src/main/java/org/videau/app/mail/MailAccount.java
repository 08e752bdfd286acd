package org.videau.app.mail;

import java.util.Locale;
import org.videau.app.platform.text.EmailAddress;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;

/**
 * The club's SMTP account, without its password.
 *
 * @param user empty for a server that asks for none
 * @param language of the mails
 */
public record MailAccount(String host, int port, Security security, String user, String sender, Locale language) {
    public static final int LAST_PORT = 65_535;

    public enum Security {
        STARTTLS,
        TLS,
        NONE;

        public int usualPort() {
            return switch (this) {
                case STARTTLS -> 587;
                case TLS -> 465;
                case NONE -> 25;
            };
        }
    }

    public MailAccount {
        host = TextLimits.required(host, "email.host").toLowerCase(Locale.ROOT);
        user = TextLimits.optional(user, "email.user");
        sender = address(sender, "email.sender");
        if (!host.matches("[a-z0-9.-]+|::1")) {
            throw ProblemException.invalid("email.badHost");
        }
        // By its spelling, since what a name resolves to can change.
        if (security == Security.NONE && !host.matches("localhost|::1|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}")) {
            throw ProblemException.invalid("email.plainOnlyHere");
        }
    }

    /** {@code field} is the key of its label. */
    static String address(String typed, String field) {
        if (!EmailAddress.isValid(typed.strip())) {
            throw ProblemException.invalid("email.notAnAddress", LocalizedText.of(field));
        }
        return typed.strip();
    }

    boolean signsInLike(MailAccount other) {
        return host.equals(other.host) && port == other.port && security == other.security && user.equals(other.user);
    }
}
