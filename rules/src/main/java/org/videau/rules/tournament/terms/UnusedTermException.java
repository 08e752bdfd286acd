package org.videau.rules.tournament.terms;

import org.videau.rules.RefusedException;

/** A term that the format does not have, as opposed to a bad value for one that it has. */
public final class UnusedTermException extends RefusedException {
    UnusedTermException(String term) {
        super("terms.unused", term);
    }
}
