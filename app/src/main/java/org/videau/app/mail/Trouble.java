package org.videau.app.mail;

/** Why a mail has not gone. The server's own words are never kept, since they could repeat the password. */
public enum Trouble {
    UNKNOWN_HOST,
    UNREACHABLE,
    TIMEOUT,
    NO_TLS,
    CERTIFICATE,
    SIGN_IN,
    SENDER,
    BUSY,
    ADDRESS,
    REFUSED,
    /** The mail was handed over, and no answer came. */
    UNSURE,
    NO_ADDRESS,
    STOPPED;

    /** Whether a later attempt could work, and could not send the mail twice. */
    boolean mayPass() {
        return compareTo(BUSY) <= 0;
    }

    public String key() {
        return "email.trouble." + this;
    }
}
