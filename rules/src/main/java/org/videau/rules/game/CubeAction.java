package org.videau.rules.game;

/** What can be done with the doubling cube. */
public enum CubeAction {
    DOUBLE,
    TAKE,
    PASS,
    /** Takes, redoubles at once and keeps the cube. */
    BEAVER,
    /** The doubler's redouble in answer to a beaver. */
    RACCOON
}
