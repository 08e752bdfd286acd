package org.videau.app.security;

/** What kind of person is acting. */
public enum Role {
    VISITOR,
    SCOREKEEPER,
    ORGANISER;

    public boolean has(Right right) {
        return this == ORGANISER || (this == SCOREKEEPER && right == Right.SCORE);
    }
}
